// Footage that the tests of reading make for themselves.
#pragma once

#include "tests/support.h"

namespace fw::test {

inline constexpr Rgba kOrange{230, 110, 20, 255};

/// An orange triangle on a still base, whose height and lean tell the frame.
inline Image triangle(int frame, Rgba color = kOrange, Rgba background = {}) {
  Image image(64, 96, background);
  const int top = 10 + frame * 3;
  for (int y = top; y < 88; ++y) {
    const int lean = (88 - y) * (frame % 4) / 12;
    for (int x = 28 - (y - top) * 18 / (88 - top); x < 31 + (y - top) * 18 / (88 - top); ++x)
      image.at(x + lean, y) = color;
  }
  return image;
}

inline void write_triangles(const Folder& folder, const std::string& pattern, Rgba color = kOrange,
                            Rgba background = {}) {
  for (int i = 0; i < 12; ++i) folder.write(fmt::format(fmt::runtime(pattern), i), triangle(i, color, background));
}

struct Imported {
  std::vector<Image> frames;
  float fps = 0;
  std::string said;
};

/// Through the command, with nothing changed but what `arguments` ask for.
inline Imported import_untouched(const Folder& folder, const std::string& arguments, const char* cell = "64x96") {
  const Outcome outcome = shell(
      folder, fmt::format("fw clip import {} -o ../clip.png --crop none --key none --once --cell {}", arguments, cell));
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  if (outcome.status != 0) return {};
  return {cells(folder / "../clip.png"), sidecar_of(folder / "../clip.png").fps, outcome.err};
}

inline Image on_black(const Image& image) { return map_pixels(premultiplied(image), to_bytes); }

inline testing::AssertionResult near(Rgba found, Rgba wanted, int levels) {
  if (std::max({std::abs(found.r - wanted.r), std::abs(found.g - wanted.g), std::abs(found.b - wanted.b),
                std::abs(found.a - wanted.a)}) <= levels)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << fmt::format("found {}, {}, {}, {}", found.r, found.g, found.b, found.a);
}

/// Passes if the frames are those triangles, each within a mean `error`.
inline testing::AssertionResult shows(const Imported& clip, const std::vector<int>& triangles, double error = 0) {
  if (clip.frames.size() != triangles.size()) return testing::AssertionFailure() << clip.frames.size() << " frames";
  for (size_t i = 0; i < triangles.size(); ++i) {
    if (const double found = difference(on_black(clip.frames[i]), triangle(triangles[i])); found > error)
      return testing::AssertionFailure() << "frame " << i << " is off by " << found;
  }
  return testing::AssertionSuccess();
}

inline const std::vector<int> kAllTwelve{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};

}  // namespace fw::test
