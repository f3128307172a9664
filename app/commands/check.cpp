// `check`: validates presets with their assets, and recipes.
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "authoring/presets/documents.h"
#include "core/base/text.h"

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
