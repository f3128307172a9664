// What the studio remembers between runs. Sizes are in font heights, so they hold at any display scale.
#pragma once

#include "authoring/io/files.h"
#include "core/base/math.h"
#include "core/firemap/map_step.h"
#include "core/preset/param.h"

namespace fw {

/// What the artist's game can spare for one effect; 0 is no limit.
struct Budget {
  float milliseconds = 0;
  float sprites = 0;
  float overdraw = 0;
  float megabytes = 0;

  bool operator==(const Budget&) const = default;
};

void describe(Budget& budget, Table& table);

struct Preferences {
  vec2 window{100, 56.25F};
  float left_width = 16;
  float right_width = 23;
  float layers_height = 18;
  float tools_height = 12.5F;
  float scale = 0;          ///< Of the interface; 0 follows the display.
  float preview_scale = 0;  ///< Of the viewport's pixels while playing; 0 adapts to the frame rate.
  Backend backend = Backend::kAuto;
  int hints_seen = 0;
  Budget budget;
  bool grid = false;
  bool silhouette = false;
  bool map_views = true;
  std::vector<std::string> recent;

  void remember(const fs::path& path);
  bool operator==(const Preferences&) const = default;
};

/// In the user's configuration folder.
fs::path preferences_path();

/// Both are conveniences, so a file that cannot be read or written is passed over.
Preferences load_preferences(const fs::path& path);
void save_preferences(Preferences preferences, const fs::path& path);

}  // namespace fw
