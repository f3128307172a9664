#include "app/commands.h"
#include "app/console.h"
#include "core/base/text.h"
#include "core/effect/timing.h"
#include "core/media/documents.h"
#include "core/media/file_assets.h"

namespace fw {

Effect load_effect(const Source& source) {
  Warnings warnings;
  const PresetFile file = load_preset(source.name, warnings, source.settings);
  print_warnings(warnings);
  Effect effect(file.preset, file_assets(file.folder()));
  if (!effect.problems().empty()) fail("{}: {}", source.name, join(effect.problems(), "\n" + source.name + ": "));
  print_warnings(loop_notes(effect));
  return effect;
}

void seek(Effect& effect, const Moment& moment) {
  effect.seek(moment.step      ? *moment.step
              : moment.seconds ? effect.clock().steps(*moment.seconds)
                               : poster_step(effect.preset()));
}

}  // namespace fw
