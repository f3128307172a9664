// Times what an artist and a game wait for when assets load.
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>

#include "authoring/export/pack.h"
#include "authoring/presets/file_assets.h"
#include "authoring/video/movie.h"
#include "bench/bench.h"
#include "core/base/noise.h"
#include "core/preset/preset_json.h"
#include "render/headless/headless.h"
#include "ui/shell/studio.h"

namespace fw {
namespace {

class ScratchFolder {
 public:
  ScratchFolder() { fs::create_directory(path); }
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const fs::path path = fs::temp_directory_path() / fmt::format("flamewright-bench-{:08x}", std::random_device()());
};

/// A mound of 500,000 triangles.
void write_mesh(const fs::path& path) {
  constexpr int kCells = 500;
  std::ofstream file(path);
  for (int i = 0; i < (kCells + 1) * (kCells + 1); ++i) {
    const vec2 at = vec2(i % (kCells + 1), i / (kCells + 1)) / static_cast<float>(kCells) - 0.5F;
    file << fmt::format("v {:.5f} {:.5f} {:.5f}\n", at.x, 0.25F - glm::dot(at, at) / 2, at.y);
  }
  for (int i = 0; i < kCells * kCells; ++i) {
    const int a = i / kCells * (kCells + 1) + i % kCells + 1;
    const int b = a + kCells + 1;
    file << fmt::format("f {0} {2} {1}\nf {1} {2} {3}\n", a, a + 1, b, b + 1);
  }
}

/// 720p, in which a pattern rises.
void write_video(const fs::path& path, int seconds) {
  constexpr ivec2 kSize(1280, 720);
  constexpr int kFps = 30;
  Image tall(kSize * ivec2(1, 2));
  for (int i = 0; i < tall.width * tall.height; ++i) {
    const float heat = saturate(0.5F + value_noise(1, vec3(i % kSize.x, i / kSize.x, 0) / 80.0F, ivec3(64)));
    tall.pixels[i] = to_bytes({heat, heat * heat * 0.6F, 0, 1});
  }
  MovieWriter movie(path, MovieFormat::kMp4, kSize, kFps, true);
  for (int frame = 0; frame < seconds * kFps; ++frame) movie.add(crop(tall, {0, frame * 2}, kSize));
  movie.finish();
}

/// The campfire with its sparks from the mesh, and a layer of one small sprite that plays the video. So a frame of it
/// costs what the campfire's does, and what is measured is the loading.
Preset campfire_with(const std::string& mesh, const fs::path& video) {
  Preset preset = gallery_preset(kFirstPreset);
  for (Layer& layer : preset.layers) {
    if (role_of(layer) != Role::kSpark) continue;
    EmitterSettings& emitter = std::get<SpriteSettings>(layer.settings).emitter;
    emitter.shape = EmitterShape::kMesh;
    emitter.file = mesh;
  }
  SpriteSettings screen = sprite_defaults(Role::kFire);
  screen.capacity = 1;
  screen.look.size = Range(0.2F);
  screen.look.clip.file = asset_name(video);
  preset.layers.push_back({.name = "Video", .settings = screen});
  return preset;
}

/// All of a frame but the drawing of the panels' own triangles, which loading does not change.
double time_frame(Studio& studio) {
  return sorted_nanoseconds(1,
                            [&] {
                              ImGui::GetIO().DeltaTime = 1.0F / 30;
                              ImGui::NewFrame();
                              studio.draw();
                              ImGui::Render();
                              glFinish();
                            })[0] /
         1e6;
}

/// The driver compiles a shader when a look is first drawn, whatever its assets. So the studio has drawn `seen` before.
Json time_frames_of_load(const Preset& seen, const std::function<void(Studio&)>& begin) {
  constexpr int kSteadyFrames = 30;
  Studio studio({.preview_scale = 1});
  for (const Preset& preset : {seen, gallery_preset(kFirstPreset)}) {
    studio.files.open({preset, {}});
    studio.finish_loading(std::chrono::minutes(1));
    time_frame(studio);
  }
  std::vector<double> usual(2 * size_t{kSteadyFrames});
  for (double& time : usual) time = time_frame(studio);
  usual.erase(usual.begin(), usual.begin() + kSteadyFrames);
  std::ranges::sort(usual);

  std::vector<double> loading{sorted_nanoseconds(1, [&] { begin(studio); })[0] / 1e6 + time_frame(studio)};
  while (studio.loading()) loading.push_back(time_frame(studio));
  const size_t frames = loading.size();
  // The first pictures with the new assets count too.
  for (int i = 0; i < kSteadyFrames; ++i) loading.push_back(time_frame(studio));
  const Effect& effect = studio.player.effect();
  if (!effect.problems().empty()) throw Error(effect.problems()[0]);
  if (effect.preset().find_layer("Video") == nullptr) fail("the heavy preset did not open");

  const double median = usual[usual.size() / 2];
  const double longest = std::ranges::max(loading);
  return {{"frames", frames}, {"usual_ms", median}, {"longest_ms", longest}, {"ratio", longest / median}};
}

Json time_clone() {
  constexpr int kRuns = 9;
  Warnings warnings;
  const std::string pack = write_pack(gallery_preset(kFirstPreset), warnings, {});
  std::optional<Effect> effect;
  const double load =
      sorted_nanoseconds(kRuns, [&] { effect.emplace(read_preset(pack, warnings), file_host("")); })[kRuns / 2];
  effect->seek(600);
  std::vector<Effect> copies;
  copies.reserve(kRuns);
  const double clone = sorted_nanoseconds(kRuns, [&] { copies.push_back(effect->clone()); })[kRuns / 2];
  return {{"load_ms", load / 1e6}, {"clone_ms", clone / 1e6}, {"ratio", load / clone}};
}

}  // namespace

void time_loading(Json& results, bool print) {
  const ScratchFolder folder;
  write_mesh(folder.path / "mound.obj");
  write_video(folder.path / "long.mp4", 10);
  write_video(folder.path / "short.mp4", 1);
  const Preset light = campfire_with("builtin:logs", folder.path / "short.mp4");
  const Preset heavy = campfire_with(asset_name(folder.path / "mound.obj"), folder.path / "long.mp4");

  const HeadlessContext context;
  const std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> imgui(ImGui::CreateContext(), ImGui::DestroyContext);
  map_keys();
  apply_theme(1);
  ImGui::GetIO().Fonts->Build();
  ImGui::GetIO().DisplaySize = {1600, 900};
  results["renderer"] = gl::driver_name();
  Json& loading = results["loading"];
  loading["edit"] = time_frames_of_load(light, [&](Studio& studio) { studio.document.preset = heavy; });
  loading["open"] = time_frames_of_load(light, [&](Studio& studio) { studio.files.open({heavy, {}}); });
  const Json clone = time_clone();
  if (print) {
    fmt::print("The studio's frames on {}, while 500,000 triangles and a video load\n", gl::driver_name());
    for (const auto& [way, times] : loading.items()) {
      fmt::print("  {}: {} frames; usual {:.1f} ms, longest {:.1f} ms, {:.2f} times\n", way, times["frames"].get<int>(),
                 times["usual_ms"].get<double>(), times["longest_ms"].get<double>(), times["ratio"].get<double>());
    }
    fmt::print("The campfire's pack: a load {:.0f} ms, a copy {:.3f} ms, {:.0f} times quicker\n",
               clone["load_ms"].get<double>(), clone["clone_ms"].get<double>(), clone["ratio"].get<double>());
  }
  results["clone"] = clone;
}

}  // namespace fw
