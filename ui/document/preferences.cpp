#include "ui/document/preferences.h"

#include <nlohmann/json.hpp>

#include "core/media/platform.h"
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
  t.add("grid", "", &s.grid, "");
  t.add("silhouette", "", &s.silhouette, "");
  t.add("map_views", "", &s.map_views, "");
  return t;
}

}  // namespace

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
