#include "core/footage/import_settings.h"

#include "core/assets/sidecar.h"

namespace fw {

Table describe(ImportSettings& s) {
  static constexpr std::array kAutomaticNames{"auto", "none", "manual"};
  static constexpr std::array kLoopNames{"auto", "loop", "once"};
  Table t;
  t.group("Frames");
  t.number("grid", "Sheet grid", s.grid, "", {0, 32}, {0, 1024}, "The columns and rows of a source that is a sheet.")
      .zero("auto")
      .as(Style::kSize);
  t.number("in", "In", s.in, "s", {0, 60}, {0, 1e6}, "Where the part to use begins.");
  t.number("out", "Out", s.out, "s", {0, 60}, {0, 1e6}, "Where it ends. 0 is the end of the source.").zero("the end");
  t.choice("loop", "Play", s.loop, kLoopNames,
           "Find the best loop and close it, or keep the whole part as a one-shot.");
  t.number("frames", "Frames", s.frames, "", {0, 128}, {0, kMaxClipFrames}, "The clip's length. 0 picks the best.")
      .zero("auto");
  t.number("fps", "Frame rate", s.fps, "fps", {0, 60}, {0, 1000}, "The rate to play at. 0 keeps the source's pace.")
      .zero("auto");
  t.group("Picture");
  t.choice("crop", "Crop", s.crop, kAutomaticNames, "Crop to the flame, keep the whole picture, or use the box below.");
  t.number("crop_box", "Box", s.crop_box, "px", {0, 1920}, {0, kMaxImageSide}, "Left, top, width and height.")
      .when(s.crop == Automatic::kManual);
  t.choice("key", "Key", s.key, kAutomaticNames,
           "Remove a dark or still background, keep it, or set the levels yourself.");
  t.share("black_level", "Black level", s.black_level,
          "What stands out from the background by less than this is removed.")
      .when(s.key == Automatic::kManual);
  t.share("softness", "Softness", s.softness, "The range above the black level over which flame fades in.")
      .when(s.key == Automatic::kManual);
  t.number("edge_fade", "Edge fade", s.edge_fade, "x", {0, 2}, {0, 4}, "How far the edges fade, so that no quad shows.")
      .when(s.key != Automatic::kNone);
  t.number("cell", "Cell", s.cell, "px", {0, 512}, {0, 4096}, "The size of one frame. 0 picks powers of two.")
      .zero("auto")
      .as(Style::kSize);
  t.add("motion_vectors", "Motion vectors", &s.motion_vectors, "Also write a sheet that keeps slow motion fluid.");
  return t;
}

}  // namespace fw
