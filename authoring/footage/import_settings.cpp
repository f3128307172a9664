#include "authoring/footage/import_settings.h"

namespace fw {

Table describe(ImportSettings& s) {
  static constexpr std::array kAutomaticNames{"auto", "none", "manual"};
  static constexpr std::array kKeptNames{"auto", "one", "all"};
  static constexpr std::array kRangeNames{"auto", "off"};
  Table t;
  t.group("Frames");
  SheetGrid& grid = s.source.grid;
  t.number("grid", "Sheet grid", grid.cells, "", {0, 32}, {0, 1024},
           "The columns and rows of a source that is a sheet.")
      .zero("auto")
      .as(Style::kSize);
  t.number("margin", "Margin", grid.margin, "px", {0, 32}, {0, 4096}, "The border around a sheet's grid.")
      .when(grid.cells != ivec2(0));
  t.number("spacing", "Spacing", grid.spacing, "px", {0, 32}, {0, 4096}, "The gap between a sheet's cells.")
      .when(grid.cells != ivec2(0));
  t.number("in", "In", s.in, "s", {0, 60}, {0, 1e6}, "Where the part to use begins.");
  t.number("out", "Out", s.out, "s", {0, 60}, {0, 1e6}, "Where it ends. 0 is the end of the source.").zero("the end");
  t.choice("loop", "Play", s.loop, kLoopChoiceNames,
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
  t.choice("keep", "Keep", s.keep, kKeptNames,
           "One flame without the glints, reflections and wax that it lights, or all that is bright. By default one, "
           "if it burns alone as a candle does.")
      .when(s.key != Automatic::kNone);
  t.number("edge_fade", "Edge fade", s.edge_fade, "x", {0, 2}, {0, 4}, "How far the edges fade, so that no quad shows.")
      .when(s.key != Automatic::kNone);
  t.number("cell", "Cell", s.cell, "px", {0, 512}, {0, 4096}, "The size of one frame. 0 picks powers of two.")
      .zero("auto")
      .as(Style::kSize);
  t.add("motion_vectors", "Motion vectors", &s.motion_vectors, "Also write a sheet that keeps slow motion fluid.");
  t.choice("hdr", "Keep the light", s.hdr, kRangeNames,
           "EXR, HLG and PQ that pass white keep their unclipped light. Off, they make an ordinary sheet, for other "
           "programs.");
  describe(s.source, t);
  return t;
}

void describe(FootageSettings& s, Table& t) {
  static constexpr std::array kAlphaKinds{"auto", "straight", "premultiplied"};
  static constexpr std::array kTransfers{"auto", "srgb", "linear", "hlg", "pq"};
  static constexpr std::array kPrimaries{"auto", "bt709", "bt2020", "p3"};
  static constexpr std::array kMatrices{"auto", "bt601", "bt709", "bt2020"};
  static constexpr std::array kRanges{"auto", "limited", "full"};
  static constexpr std::array kFields{"auto", "progressive", "top", "bottom"};
  t.group("Read as");
  t.choice("alpha", "Alpha", s.color.alpha, kAlphaKinds,
           "Whether the source's colour was multiplied by its alpha. If thin flame looks sooty, it was.");
  t.choice("transfer", "Transfer", s.color.transfer, kTransfers,
           "How the source's numbers stand for light. Ordinary video counts as sRGB; HLG and PQ are HDR.");
  t.choice("primaries", "Primaries", s.color.primaries, kPrimaries,
           "The source's red, green and blue. BT.709 has those of sRGB.");
  t.choice("matrix", "Matrix", s.video.matrix, kMatrices,
           "How a video codes colour. One that does not say is BT.709 if it is HD, and otherwise BT.601.");
  t.choice("range", "Range", s.video.range, kRanges,
           "Whether a video's black is 16 or 0. One that does not say is limited.");
  t.choice("fields", "Fields", s.video.fields, kFields,
           "Which field of interlaced video comes first. Each becomes a frame.");
}

}  // namespace fw
