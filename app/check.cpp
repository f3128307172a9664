#include "app/commands.h"
#include "core/base/text.h"

namespace fw {

void run(const CheckCommand& command) {
  std::vector<std::string> errors;
  for (const std::string& name : command.presets) {
    try {
      load_effect({name, command.settings});
      fmt::print("{}: ok\n", name);
    } catch (const Error& error) {
      errors.emplace_back(error.what());
    }
  }
  if (!errors.empty()) throw Error(join(errors, "\nerror: "));
}

}  // namespace fw
