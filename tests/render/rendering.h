// Renders test scenes through headless OpenGL.
#pragma once

#include "core/effect/frame_builder.h"
#include "render/headless/headless.h"
#include "render/renderer.h"
#include "tests/support.h"

namespace fw::test {

class Rendering : public testing::Test {
 protected:
  /// Straight on, with no grading: the picture is 64 pixels and very nearly 2 m a side, centred on the origin.
  static constexpr const char* kPlain = R"("tone_map": "none", "bloom": {"strength": 0},
    "camera": {"target": [0, 0, 0], "pitch": 0, "distance": 10, "field_of_view": 11.421})";

  Image draw(const Preset& preset, int step = 1, RenderOptions options = {{64, 64}}) {
    Effect effect = effect_of(preset, folder_.path());
    effect.seek(step);
    return renderer_.render_image(FrameBuilder().build(effect), options);
  }

  /// Linear light, with no tone map.
  FloatImage light_of(const Preset& preset, int step = 1, ivec2 size = {64, 64}) {
    Effect effect = effect_of(preset, folder_.path());
    effect.seek(step);
    return renderer_.render(FrameBuilder().build(effect), {.size = size, .output = Output::kLight, .floats = true})
        .read_floats();
  }

  static Preset scene(const std::string& layers, const std::string& keys = "") {
    return preset_of(layers, kPlain + (keys.empty() ? "" : "," + keys));
  }

  static double brightness(const Image& image, ivec2 corner, ivec2 size) {
    return difference(crop(image, corner, size), Image(size));
  }
  static double brightness(const Image& image) { return brightness(image, {0, 0}, image.size()); }

  static testing::AssertionResult is_near(Rgba found, Rgba expected, int tolerance = 2) {
    if (max_of(vec3(glm::abs(to_floats(found) - to_floats(expected)))) * 255 <= static_cast<float>(tolerance) + 0.5F &&
        std::abs(found.a - expected.a) <= tolerance) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << fmt::format("found {} {} {} {}", found.r, found.g, found.b, found.a);
  }

  Folder folder_;
  HeadlessContext context_;
  Renderer renderer_;
};

}  // namespace fw::test
