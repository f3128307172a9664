// What the tests share.
#pragma once

#include <gtest/gtest.h>

#include "authoring/io/drafts.h"
#include "core/effect/effect.h"

namespace fw::test {

/// `keys` are the top-level keys besides the format, the version and the layers.
std::string preset_text(const std::string& layers, const std::string& keys = "");
Preset preset_of(const std::string& layers, const std::string& keys = "");

/// A sprite layer that does nothing by itself: no forces, no fading, a plain white square. `keys` add to it.
std::string still_layer(const std::string& keys);

std::shared_ptr<const Clip> load_clip(const fs::path& folder, const ClipSettings& settings);

/// Assets come from `folder`, where "white.png" always exists.
Effect effect_of(const Preset& preset, const fs::path& folder = {}, Path path = Path::kSimd);

std::vector<vec3> positions(const Effect& effect, size_t layer = 0);
std::vector<vec3> origins(const Effect& effect, size_t layer = 0);
vec3 mean(const std::vector<vec3>& points);
double share_where(const std::vector<vec3>& points, const std::function<bool(vec3)>& test);

/// Passes if `work` throws an Error whose text holds each of `words`.
testing::AssertionResult fails_with(const std::function<void()>& work, const std::vector<std::string>& words);
testing::AssertionResult holds(const std::string& text, const std::vector<std::string>& words);

/// Runs `work` once for each instruction set that this machine has.
void on_every_instruction_set(const std::function<void()>& work);

/// A folder whose name has spaces and three scripts in it, removed afterwards.
class Folder {
 public:
  Folder();
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  const fs::path& path() const { return path_; }
  fs::path operator/(const std::string& name) const { return path_ / name; }
  fs::path write(const std::string& name, const std::string& bytes) const;
  fs::path write(const std::string& name, const Image& image) const;
  size_t files() const { return std::distance(fs::directory_iterator(path_), fs::directory_iterator()); }

 private:
  fs::path root_;
  fs::path path_;
};

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// Runs a shell command in `folder`, without a display; "fw" is the program.
Outcome shell(const Folder& folder, const std::string& command);

testing::AssertionResult succeeds(const Folder& folder, const std::string& command);
void ffmpeg(const Folder& folder, const std::string& arguments);
/// The one that was built, unless FLAMEWRIGHT_PROGRAM names another, such as an earlier release.
std::string program();

void save_clip(const Sheet& sheet, const fs::path& path);
ClipInfo sidecar_of(fs::path sheet);
/// A sheet's frames, as its sidecar cuts it.
std::vector<Image> cells(const fs::path& sheet);
Image load_png(const fs::path& path);

/// The mean difference of a channel, from 0 to 255.
double difference(const Image& a, const Image& b);

inline fs::path fixture(const std::string& name) { return fs::path(SOURCE_DIR) / "tests" / "fixtures" / name; }

/// Footage and meshes of other people, which cannot ship with the project. They lie in the folder that
/// FLAMEWRIGHT_SAMPLES names, or else in shared/samples beside the checkout.
fs::path sample(const std::string& name);

#define SKIP_WITHOUT(path) \
  if (!fs::exists(path)) GTEST_SKIP() << (path) << " is absent"

}  // namespace fw::test
