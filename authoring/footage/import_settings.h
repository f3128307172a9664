// The artist's overrides of an import. At their defaults everything is automatic.
#pragma once

#include "authoring/footage/footage.h"
#include "core/preset/param.h"

namespace fw {

enum class Automatic : uint8_t { kAuto, kNone, kManual };

enum class KeptLight : uint8_t { kAuto, kOneFlame, kAll };

enum class KeptRange : uint8_t { kAuto, kOff };

struct ImportSettings {
  FootageSettings source;
  float in = 0;
  float out = 0;
  LoopChoice loop = LoopChoice::kAuto;
  int frames = 0;
  float fps = 0;
  Automatic crop = Automatic::kAuto;
  ivec4 crop_box{0, 0, 64, 64};
  Automatic key = Automatic::kAuto;
  float black_level = 0.08F;
  float softness = 0.2F;
  KeptLight keep = KeptLight::kAuto;
  float edge_fade = 1;
  ivec2 cell{0};
  bool motion_vectors = false;
  KeptRange hdr = KeptRange::kAuto;
  bool operator==(const ImportSettings&) const = default;
};

Table describe(ImportSettings& settings);
/// The rows of that table that say how the source is read.
void describe(FootageSettings& settings, Table& table);

}  // namespace fw
