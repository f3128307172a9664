#include "app/commands.h"
#include "app/console.h"
#include "core/base/text.h"
#include "core/media/documents.h"

namespace fw {

void run(const CheckCommand& command) {
  std::vector<std::string> errors;
  for (const std::string& name : command.presets) {
    try {
      Warnings warnings;
      is_recipe_file(name) ? void(load_recipe(name, warnings, command.settings))
                           : void(load_effect({name, command.settings}));
      print_warnings(warnings);
      fmt::print("{}: ok\n", name);
    } catch (const Error& error) {
      errors.emplace_back(error.what());
    }
  }
  if (!errors.empty()) throw Error(join(errors, "\nerror: "));
}

}  // namespace fw
