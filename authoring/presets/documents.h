// Presets and recipes, by a file's path or a shipped name.
#pragma once

#include "authoring/clips/recipe.h"
#include "authoring/io/drafts.h"
#include "core/preset/preset.h"

namespace fw {

struct PresetFile {
  Preset preset;
  fs::path path;  ///< Absolute; empty for a preset of the gallery.

  /// What asset names are relative to.
  fs::path folder() const { return path.empty() ? fs::current_path() : path.parent_path(); }
};

/// A file of that name comes before the gallery. Errors and warnings start with the name.
PresetFile load_preset(const std::string& name, Warnings& warnings, const std::vector<std::string>& settings = {});
Recipe load_recipe(const std::string& name, Warnings& warnings, const std::vector<std::string>& settings = {});

/// True for a file that calls itself a recipe, or a preset, whether or not it is a valid one.
bool is_recipe_file(const std::string& name);
bool is_preset_file(const std::string& name);

/// Whatever files lie in the current folder.
Preset gallery_preset(const std::string& name);

/// How an open preset names a file.
std::string asset_name(const fs::path& path);

void make_assets_absolute(Preset& preset, const fs::path& folder);

/// Refuses, by name, an asset whose path JSON cannot hold.
void check_asset_names(Preset preset);

/// The files of every asset that the preset names, in use or not: sheets with their sidecars and passes, and meshes
/// with their buffers. Its asset names must be absolute.
std::vector<fs::path> asset_files(Preset preset);
/// The same with the preset's own file.
std::vector<fs::path> input_files(const PresetFile& file);

/// A preset may replace the file that it came from, and none of its assets.
WritePlan plan_save(const Preset& preset, const fs::path& path);
/// The text of the file at `path`: absolute asset names are written relative to it.
std::string preset_text_at(Preset preset, const fs::path& path);

}  // namespace fw
