#include "authoring/io/shipped.h"

#include <algorithm>

#include "core/base/text.h"

namespace fw {

std::optional<std::string_view> find_shipped(ShippedKind kind, std::string_view name) {
  std::string path = kind.folder + lowercase(name);
  if (!path.ends_with(kind.extension)) path += kind.extension;
  const auto found = shipped_files().find(path);
  return found != shipped_files().end() ? std::optional(found->second) : std::nullopt;
}

std::vector<std::string> shipped_names(ShippedKind kind) {
  const std::string_view folder = kind.folder;
  std::vector<std::string> names;
  for (const auto& file : shipped_files()) {
    if (!file.first.starts_with(folder) || !file.first.ends_with(kind.extension)) continue;
    std::string name = with_extension(file.first.substr(folder.size()), "");
    // Not those of deeper folders, nor the motion sheets of clips.
    if (name.find_first_of("/.") == std::string::npos) names.push_back(std::move(name));
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace fw
