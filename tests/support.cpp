#include "tests/support.h"

#include <hwy/targets.h>
#include <sys/wait.h>

#include <nlohmann/json.hpp>

#include "authoring/clips/clip_file.h"
#include "authoring/images/png_encode.h"
#include "authoring/presets/file_assets.h"
#include "core/assets/png_decode.h"
#include "core/preset/preset_json.h"

namespace fw::test {

std::string preset_text(const std::string& layers, const std::string& keys) {
  return fmt::format(R"({{"format": "flamewright-preset", "version": 1, {} "layers": [{}]}})",
                     keys.empty() ? "" : keys + ",", layers);
}

Preset preset_of(const std::string& layers, const std::string& keys) {
  Warnings warnings;
  Preset preset = read_preset(preset_text(layers, keys), warnings);
  EXPECT_EQ(warnings, Warnings());
  return preset;
}

std::string still_layer(const std::string& keys) {
  Json layer = Json::parse(R"({"type": "sprites", "spawn": {"burst": 1}, "lifetime": 10, "size": 1, "taper": 0,
    "velocity": [0, 0, 0], "spread": 0, "buoyancy": 0, "drag": 0, "wind_share": 1, "emitter": {"shape": "point"},
    "brightness": 1, "highlights": 0, "facing": "camera", "pivot": "center", "softness": 0, "capacity": 100000,
    "size_over_life": [[0, 1]], "opacity_over_life": [[0, 1]],
    "clip": {"file": "white.png", "mirror": false, "random_start": 0, "rate": 1}})");
  const Json added = Json::parse("{" + keys + "}");
  if (added.contains("spawn")) layer.erase("spawn");
  layer.merge_patch(added);
  return layer.dump();
}

std::shared_ptr<const Clip> load_clip(const fs::path& folder, const ClipSettings& settings) {
  return load_assets({AssetRequest::clip(settings)}, file_host(folder)).clip(settings);
}

Effect effect_of(const Preset& preset, const fs::path& folder, Path path) {
  // Shipped clips are slow to decode, and never change.
  static AssetSet shipped;
  const AssetSet assets =
      load_assets(assets_of(preset), file_host(folder.empty() ? fixture("") : folder), preset.packed, shipped);
  AssetSet::Entries kept = shipped.entries();
  for (const auto& entry : assets.entries()) {
    if (entry.first.name.starts_with(kBuiltinPrefix) && !preset.packed) kept.insert(entry);
  }
  shipped = AssetSet(std::move(kept));
  Effect effect(preset, assets, path);
  EXPECT_EQ(effect.problems(), std::vector<std::string>());
  return effect;
}

std::vector<vec3> positions(const Effect& effect, size_t layer) {
  const Pool& pool = effect.sprites(layer).system.pool();
  std::vector<vec3> points;
  pool.for_each_live([&](size_t slot) { points.push_back(pool.position(slot)); });
  return points;
}

std::vector<vec3> origins(const Effect& effect, size_t layer) {
  const Pool& pool = effect.sprites(layer).system.pool();
  std::vector<vec3> points;
  pool.for_each_live([&](size_t slot) { points.push_back(pool.record(slot).origin); });
  return points;
}

vec3 mean(const std::vector<vec3>& points) {
  return std::accumulate(points.begin(), points.end(), vec3(0)) / static_cast<float>(points.size());
}

double share_where(const std::vector<vec3>& points, const std::function<bool(vec3)>& test) {
  return static_cast<double>(std::ranges::count_if(points, test)) / static_cast<double>(points.size());
}

testing::AssertionResult holds(const std::string& text, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (text.find(word) == std::string::npos)
      return testing::AssertionFailure() << '"' << word << "\" is not in: " << text;
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult fails_with(const std::function<void()>& work, const std::vector<std::string>& words) {
  try {
    work();
  } catch (const Error& error) {
    return holds(error.what(), words);
  }
  return testing::AssertionFailure() << "there was no error";
}

void on_every_instruction_set(const std::function<void()>& work) {
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    work();
  }
  hwy::SetSupportedTargetsForTest(0);
}

Folder::Folder() {
  std::string pattern = fs::temp_directory_path() / "flamewright-XXXXXX";
  root_ = fs::canonical(mkdtemp(pattern.data()));
  path_ = root_ / "Огонь 炎 é" / "a b";
  fs::create_directories(path_);
  fs::copy(fixture("white.png"), path_);
}

Folder::~Folder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

fs::path Folder::write(const std::string& name, const std::string& bytes) const {
  fs::create_directories((path_ / name).parent_path());
  write_file(path_ / name, bytes);
  return path_ / name;
}

fs::path Folder::write(const std::string& name, const Image& image) const { return write(name, encode_png(image)); }

std::string program() {
  const char* other = std::getenv("FLAMEWRIGHT_PROGRAM");
  return other != nullptr ? other : PROGRAM;
}

testing::AssertionResult succeeds(const Folder& folder, const std::string& command) {
  const Outcome outcome = shell(folder, command);
  return outcome.status == 0 ? testing::AssertionSuccess()
                             : testing::AssertionFailure() << command << "\n"
                                                           << outcome.err;
}

void ffmpeg(const Folder& folder, const std::string& arguments) {
  ASSERT_TRUE(succeeds(folder, "ffmpeg -v error " + arguments));
}

void save_clip(const Sheet& sheet, const fs::path& path) {
  Drafts drafts({sheet_outputs(
      path,
      {.motion = !sheet.motion.empty(), .six_way = !sheet.six_way_positive.empty(), .colors = !sheet.colors.empty()})});
  write_clip(drafts, path, sheet);
  drafts.move_in();
}

ClipInfo sidecar_of(fs::path sheet) { return read_sidecar(read_file(sheet.replace_extension(".json"))); }

std::vector<Image> cells(const fs::path& sheet) {
  const ClipInfo info = sidecar_of(sheet);
  const Image image = load_png(sheet);
  std::vector<Image> frames(info.frame_count);
  for (int i = 0; i < info.frame_count; ++i) frames[i] = cut_cell(image, {info.columns, info.rows}, i);
  return frames;
}

Outcome shell(const Folder& folder, const std::string& command) {
  const std::string script =
      fmt::format(R"(cd '{}' && unset DISPLAY WAYLAND_DISPLAY && fw() {{ '{}' "$@"; }} && ({}) >../out 2>../err)",
                  folder.path().string(), program(), command);
  const int status = std::system(script.c_str());
  return {WEXITSTATUS(status), read_file(folder / "../out"), read_file(folder / "../err")};
}

Image load_png(const fs::path& path) { return decode_png(read_file(path)); }

double difference(const Image& a, const Image& b) {
  if (a.size() != b.size()) return 255;
  double sum = 0;
  for (size_t i = 0; i < a.pixels.size(); ++i) {
    const Rgba p = a.pixels[i];
    const Rgba q = b.pixels[i];
    sum += std::abs(p.r - q.r) + std::abs(p.g - q.g) + std::abs(p.b - q.b);
  }
  return sum / 3 / static_cast<double>(a.pixels.size());
}

fs::path sample(const std::string& name) {
  const char* folder = std::getenv("FLAMEWRIGHT_SAMPLES");
  return (folder != nullptr ? folder : fs::path(SOURCE_DIR) / ".." / "shared" / "samples") / name;
}

}  // namespace fw::test
