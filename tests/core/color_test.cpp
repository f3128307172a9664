#include "authoring/images/png_encode.h"
#include "authoring/palettes/palette_file.h"
#include "core/color/ramps.h"
#include "tests/support.h"

namespace fw::test {
namespace {

TEST(Palette, ClassicFollowsItsFormula) {
  const Palette palette = to_palette(*find_ramp("classic"));
  EXPECT_EQ(palette[0], (Rgba{255, 0, 0, 0}));
  EXPECT_EQ(palette[50], (Rgba{255, 100, 16, 250}));
  EXPECT_EQ(palette[128], (Rgba{255, 255, 42, 255}));
  EXPECT_EQ(palette[255], (Rgba{255, 255, 85, 255}));
}

TEST(Gradient, MixesInTheChosenSpace) {
  Gradient gradient{{{0, rgb(0x000000)}, {1, rgb(0xFFFFFF)}}, {{0, 1}, {1, 1}}};
  const auto middle = [&](Interpolation space) {
    gradient.interpolation = space;
    return to_bytes(fw::sample(gradient, 0.5F)).g;
  };
  EXPECT_EQ(middle(Interpolation::kSrgb), 128);
  EXPECT_EQ(middle(Interpolation::kLinear), 188);
  EXPECT_EQ(middle(Interpolation::kOklab), 99);  // A lightness of 0.5 is 0.125 of the light.
  EXPECT_EQ(middle(Interpolation::kConstant), 0);
}

TEST(Gradient, ReversedTwiceIsTheOriginal) {
  for (const Ramp& ramp : ramps()) {
    Gradient gradient = ramp.gradient;
    reverse(gradient);
    EXPECT_FALSE(gradient == ramp.gradient);
    reverse(gradient);
    EXPECT_TRUE(gradient == ramp.gradient) << ramp.name;
  }
}

TEST(Gradient, FromAPictureKeepsEveryEntry) {
  Image strip(256, 1);
  for (int i = 0; i < 256; ++i)
    strip.at(i, 0) = to_bytes({unit(hash(1, i / 9)), static_cast<float>(i) / 255, 0.5F, unit(hash(2, i))});
  Image square(16, 16);
  square.pixels = strip.pixels;
  Image upright(1, 256);
  upright.pixels = strip.pixels;
  for (const Image& image : {strip, square, upright})
    EXPECT_TRUE(
        std::ranges::equal(to_palette(gradient_through(read_palette(encode_png(image), ".png"))), strip.pixels));
}

TEST(Color, OklabAndBlackBodiesAgreeWithPublishedValues) {
  EXPECT_LT(glm::distance(linear_to_oklab({1, 0, 0}), vec3(0.628F, 0.2249F, 0.1258F)), 1e-3);
  // Illuminant A, a black body at 2856 K, has x = 0.4476 and y = 0.4074.
  EXPECT_LT(glm::distance(black_body(2856), vec3(1, 0.448F, 0.126F)), 0.02);
}

TEST(Curve, PassesThroughItsPointsWithoutOvershooting) {
  const Curve curve{{0, 0}, {0.1F, 1}, {0.8F, 1}, {1, 0.2F}};
  EXPECT_FLOAT_EQ(fw::sample(curve, 0.1F), 1);
  EXPECT_FLOAT_EQ(fw::sample(curve, 1), 0.2F);
  for (int i = 0; i <= 100; ++i)
    EXPECT_EQ(fw::sample(curve, static_cast<float>(i) / 100), saturate(fw::sample(curve, static_cast<float>(i) / 100)));
}

TEST(Math, TheSineAgreesWithLibm) {
  for (int i = -3000; i <= 3000; ++i) EXPECT_NEAR(sin_turns(i / 1000.0), std::sin(i / 1000.0 * 2 * M_PI), 2e-7);
}

}  // namespace
}  // namespace fw::test
