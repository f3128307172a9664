#include "ui/document/preferences.h"

#include <nlohmann/json.hpp>

#include "authoring/io/drafts.h"
#include "authoring/io/platform.h"
#include "core/firemap/map_step.h"
#include "core/preset/table_json.h"

namespace fw {
namespace {

Table describe(Preferences& s) {
  Table t;
  const auto number = [&](std::string_view key, auto& value, Limits hard) {
    t.number(key, "", value, "", {}, hard, "");
  };
  number("window", s.window, {10, 1000});
  number("left_width", s.left_width, {0, 1000});
  number("right_width", s.right_width, {0, 1000});
  number("layers_height", s.layers_height, {0, 1000});
  number("tools_height", s.tools_height, {0, 1000});
  number("scale", s.scale, {0, 4});
  number("preview_scale", s.preview_scale, {0, 1});
  number("hints_seen", s.hints_seen, {0, 100});
  t.choice("backend", "", s.backend, kBackendNames, "");
  describe(s.budget, t);
  t.add("grid", "", &s.grid, "");
  t.add("silhouette", "", &s.silhouette, "");
  t.add("map_views", "", &s.map_views, "");
  return t;
}

}  // namespace

void describe(Budget& s, Table& t) {
  const auto limit = [&](const char* key, const char* label, float& value, double most, const char* help) {
    t.number(key, label, value, "", {0, most}, {0, 1e9}, help).log().zero("none");
  };
  limit("budget/milliseconds", "Time, ms", s.milliseconds, 33,
        "One step and one picture at the preset's frame size, on this machine.");
  limit("budget/sprites", "Sprites", s.sprites, 100000, "Alive at once.");
  limit("budget/overdraw", "Overdraw", s.overdraw, 32, "The mean number of quads over a pixel.");
  limit("budget/megabytes", "Memory, MB", s.megabytes, 256, "Pools, maps and one copy of each clip.");
}

void Preferences::remember(const fs::path& path) {
  constexpr size_t kMostRecent = 10;
  std::erase(recent, path.string());
  recent.insert(recent.begin(), path.string());
  recent.resize(std::min(recent.size(), kMostRecent));
}

fs::path preferences_path() { return settings_folder() / "flamewright" / "studio.json"; }

Preferences load_preferences(const fs::path& path) {
  try {
    Preferences preferences;
    Warnings ignored;
    const Json json = parse_json(read_file(path));
    read_table(describe(preferences), json, "", {"recent"}, ignored);
    preferences.recent = json.value("recent", std::vector<std::string>());
    return preferences;
  } catch (const std::exception&) {
    return {};
  }
}

void save_preferences(Preferences preferences, const fs::path& path) {
  Json json;
  write_table(describe(preferences), json);
  json["recent"] = preferences.recent;
  try {
    fs::create_directories(path.parent_path());
    write_file(path, format_json(json));
  } catch (const std::exception& error) {
    fmt::print(stderr, "warning: {}\n", error.what());
  }
}

}  // namespace fw
