#include "ui/document/problems.h"

#include <map>

#include "core/base/text.h"
#include "ui/document/collider_edits.h"

namespace fw {

std::vector<std::string> problems_in_words(const Effect& effect) {
  const std::vector<Layer>& layers = effect.preset().layers;
  std::vector<std::string> causes;
  std::map<std::string, std::vector<std::string>> places;
  for (const std::string& problem : effect.problems()) {
    const std::string cause = problem.substr(problem.find(": ") + 2);
    if (!places.contains(cause)) causes.push_back(cause);
    std::string place = "Backdrop";
    for (size_t i = 0; i < layers.size(); ++i) {
      if (problem.starts_with(fmt::format("/layers/{}/", i))) place = layers[i].name;
    }
    for (size_t i = 0; i < effect.preset().colliders.size(); ++i) {
      if (problem.starts_with(fmt::format("/colliders/{}/", i))) place = collider_title(effect.preset(), i);
    }
    places[cause].push_back(place);
  }
  for (std::string& cause : causes) cause = fmt::format("{}: {}", join(places[cause]), cause);
  return causes;
}

}  // namespace fw
