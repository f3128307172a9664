#include "authoring/io/shipped.h"
#include "authoring/presets/documents.h"
#include "core/assets/png_decode.h"
#include "core/effect/timing.h"
#include "tests/render/rendering.h"

namespace fw::test {
namespace {

/// Drivers round and filter a little differently; a missing layer changes some part of the picture by far more.
constexpr double kTolerance = 3;

/// The mean difference within the 4x4 block that differs most.
double worst_block(const Image& a, const Image& b) {
  double worst = 0;
  for (int y = 0; y + 4 <= a.height; y += 4) {
    for (int x = 0; x + 4 <= a.width; x += 4)
      worst = std::max(worst, difference(crop(a, {x, y}, {4, 4}), crop(b, {x, y}, {4, 4})));
  }
  return worst;
}

class PinnedPictures : public Rendering {
 protected:
  double distance_to(const Image& pinned, const Preset& preset, int64_t step) {
    return worst_block(draw(preset, static_cast<int>(step), {pinned.size()}), pinned);
  }

  static Preset released(const fs::path& path) {
    Warnings warnings;
    return load_preset(path, warnings).preset;
  }
};

TEST_F(PinnedPictures, TheFirstReleasesGalleryLooksAsItDid) {
  int compared = 0;
  for (fs::path path : fs::directory_iterator(fixture("format-1/gallery"))) {
    if (path.extension() != ".json") continue;
    const Preset preset = released(path);
    EXPECT_LT(distance_to(load_png(path.replace_extension(".png")), preset, poster_step(preset)), kTolerance) << path;
    ++compared;
  }
  EXPECT_EQ(compared, 23);
}

TEST_F(PinnedPictures, ACampfireThatLacksAnyOneLayerIsToldApart) {
  const Preset whole = released(fixture("format-1/gallery/campfire.json"));
  const Image pinned = load_png(fixture("format-1/gallery/campfire.png"));
  for (size_t i = 0; i < whole.layers.size(); ++i) {
    Preset lacking = whole;
    lacking.layers[i].visible = false;
    EXPECT_GT(distance_to(pinned, lacking, poster_step(whole)), kTolerance) << whole.layers[i].name;
  }
}

TEST_F(PinnedPictures, EachThumbnailShowsItsPresetAsItIsNow) {
  for (const std::string& name : shipped_names(kGallery)) {
    const Preset preset = gallery_preset(name);
    const Image thumbnail = decode_png(find_shipped(kThumbnails, name).value());
    EXPECT_GT(std::ranges::max(thumbnail.pixels, {}, [](Rgba c) { return c.r + c.b; }).g, 100) << name;
    EXPECT_LT(distance_to(thumbnail, preset, poster_step(preset)), kTolerance) << name << ": run scripts/make-pictures";
  }
}

}  // namespace
}  // namespace fw::test
