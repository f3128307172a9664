// A bake's settings with every default worked out, checked before any work starts.
#pragma once

#include "core/bake/bake_settings.h"
#include "core/palettes/palette_file.h"
#include "core/preset/preset.h"

namespace fw {

enum class BakeKind : uint8_t { kSheet, kPngSequence, kExrSequence, kGif, kApng, kMp4, kWebm };

/// ".png" is a sheet, unless the name has a place for numbers: "####" or "%04d".
BakeKind bake_kind(const fs::path& path);
/// The name of a sequence's frame. Without a place for numbers, they come before the extension.
fs::path numbered(const fs::path& path, int frame);

struct BakePlan {
  BakeKind kind = BakeKind::kSheet;
  BakeSettings settings;  ///< Nothing in them is automatic any more.
  Colors palette;
  Warnings warnings;

  bool transparent() const { return settings.background == Background::kTransparent; }
  /// True if all frames are needed before any can be written.
  bool holds_frames() const { return kind == BakeKind::kSheet || kind == BakeKind::kGif || settings.pixel_art; }
};

BakePlan plan_bake(const Preset& preset, const BakeSettings& settings, BakeKind kind);
/// Null if no fire map fills the picture.
const FireMapSettings* screen_map(const Preset& preset);

}  // namespace fw
