#include "core/media/documents.h"

#include "core/assets/assets.h"
#include "core/base/text.h"
#include "core/media/shipped.h"
#include "core/preset/preset_json.h"

namespace fw {
namespace {

bool is_file(const std::string& name) {
  std::error_code ignored;
  return fs::is_regular_file(name, ignored);
}

template <typename Read>
auto load(const std::string& name, Shelf shelf, Warnings& warnings, Read read) {
  return naming(name, [&] {
    const std::optional<std::string_view> shipped =
        extension_of(name).empty() ? find_shipped(shelf, name) : std::nullopt;
    if (!is_file(name) && !shipped) {
      fail("there is no such file{}",
           extension_of(name).empty() ? ", and the shipped names are: " + join(shipped_names(shelf)) : "");
    }
    Warnings own;
    auto result = read(is_file(name) ? read_file(name, kMaxJsonBytes) : std::string(*shipped), own);
    for (const std::string& warning : own) warnings.push_back(fmt::format("{}: {}", name, warning));
    return result;
  });
}

/// With links in its folder resolved, since that is how the system reads a ".." that follows them.
fs::path in_real_folder(const fs::path& path) {
  std::error_code error;
  const fs::path folder = fs::weakly_canonical(fs::absolute(path).parent_path(), error);
  return error ? fs::absolute(path) : folder / path.filename();
}

}  // namespace

PresetFile load_preset(const std::string& name, Warnings& warnings, const std::vector<std::string>& settings) {
  const auto read = [&](const std::string& text, Warnings& own) { return read_preset(text, own, settings); };
  return {load(name, kGallery, warnings, read), is_file(name) ? in_real_folder(name) : fs::path()};
}

Recipe load_recipe(const std::string& name, Warnings& warnings, const std::vector<std::string>& settings) {
  return load(name, kRecipes, warnings,
              [&](const std::string& text, Warnings& own) { return read_recipe(text, own, settings); });
}

bool is_recipe_file(const std::string& name) {
  return is_file(name) && naming(name, [&] { return names_format(read_file(name, kMaxJsonBytes), kRecipeFormat); });
}

Preset gallery_preset(const std::string& name) {
  Warnings none;
  return read_preset(find_shipped(kGallery, name).value(), none);
}

std::string asset_name(const fs::path& path) { return fs::absolute(path).lexically_normal().generic_string(); }

void make_assets_absolute(Preset& preset, const fs::path& folder) {
  for_each_asset_name(preset, [&](std::string& name) {
    if (names_file(name)) name = asset_name(folder / name);
  });
}

void save_preset(Preset preset, const fs::path& path) {
  const fs::path folder = in_real_folder(path).parent_path();
  for_each_asset_name(preset, [&](std::string& name) {
    if (fs::path(name).is_absolute()) name = fs::path(name).lexically_proximate(folder).generic_string();
  });
  write_file(path, write_preset(preset));
}

}  // namespace fw
