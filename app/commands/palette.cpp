// `palette`: prints or converts a palette.
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "authoring/images/picture.h"
#include "authoring/palettes/palette_file.h"
#include "core/base/text.h"

namespace fw {

void run(const PaletteCommand& command) {
  const std::string& output = command.output.path;
  std::optional<Drafts> drafts;
  if (!output.empty()) drafts.emplace(WritePlan{{{output}}, {command.file}, {}, command.output.force});
  Colors colors;
  if (command.ramp) {
    const Palette ramp =
        to_palette(naming(command.file, [&] { return ramp_from_picture(decode_picture(read_file(command.file))); }));
    colors.assign(ramp.begin(), ramp.end());
  } else {
    colors = load_palette(command.file);
  }
  if (command.shift.bands > 0) {
    Warnings unimportant;
    const Gradient bands = shifted(gradient_of(colors, unimportant), {.bands = command.shift.bands});
    colors.resize(command.shift.bands);
    for (size_t i = 0; i < colors.size(); ++i)
      colors[i] = to_bytes(vec4(to_floats(bands.colors[i].value), bands.alphas[i].value));
  }
  for (Rgba& color : colors) {
    const Rgb moved = shifted(Rgb{color.r, color.g, color.b}, command.shift);
    color = {moved.r, moved.g, moved.b, color.a};
    if (output.empty()) fmt::print("{}{:02X}\n", format_color(moved), color.a);
  }
  if (!drafts) return;
  Warnings warnings;
  drafts->write(output, naming(output, [&] {
                  return write_palette(colors, extension_of(output), fs::path(output).stem().string(), warnings);
                }));
  drafts->move_in();
  print_warnings(warnings);
}

}  // namespace fw
