#include "render/gl/flat_uniforms.h"

#include <fmt/format.h>

#include <map>
#include <optional>

#include "core/base/text.h"

namespace fw {
namespace {

constexpr std::string_view kOwnSlot = "[slot]";

struct Uniform {
  std::string type;
  std::string name;
  bool by_slot = false;
};

std::optional<Uniform> movable_uniform(std::string_view line) {
  if (!line.starts_with("uniform ")) return std::nullopt;
  const std::vector<std::string> words = split(line.substr(0, line.find(';')), ' ');
  if (words.size() != 3 || words[1] == "bool" || words[1].find("sampler") != std::string::npos) return std::nullopt;
  const size_t bracket = words[2].find('[');
  const bool by_slot = words[2].ends_with("[SLOTS]");
  if (bracket != std::string::npos && !by_slot) return std::nullopt;
  return Uniform{words[1], words[2].substr(0, bracket), by_slot};
}

}  // namespace

ShaderSources with_flat_uniforms(const ShaderSources& plain) {
  ShaderSources flat{"#define main own_main\n", ""};
  std::map<std::string, Uniform> moved;
  for (std::string& line : split(plain.fragment, '\n')) {
    if (const std::optional<Uniform> uniform = movable_uniform(line)) {
      line = fmt::format("flat in {0} flat_{1};\n#define {1} flat_{1}", uniform->type, uniform->name);
      moved.emplace(uniform->name, *uniform);
    }
    for (size_t at = 0; (at = line.find(kOwnSlot, at)) != std::string::npos;) line.erase(at, kOwnSlot.size());
    flat.fragment += line + '\n';
  }
  for (const std::string& line : split(plain.vertex, '\n')) {
    flat.vertex += line + '\n';
    if (const std::optional<Uniform> uniform = movable_uniform(line))
      flat.vertex += fmt::format("#define has_{}\n", uniform->name);
  }
  // The linker drops those that the switches leave unused.
  std::string copies;
  for (const auto& [name, uniform] : moved) {
    flat.vertex += fmt::format("#ifndef has_{1}\nuniform {0} {1}{2};\n#endif\nflat out {0} flat_{1};\n", uniform.type,
                               name, uniform.by_slot ? "[SLOTS]" : "");
    copies += fmt::format("flat_{0} = {0}{1};\n", name, uniform.by_slot ? kOwnSlot : "");
  }
  flat.vertex += fmt::format("#undef main\nvoid main() {{\nown_main();\n{}}}\n", copies);
  return flat;
}

}  // namespace fw
