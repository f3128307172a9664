// Palettes that are pictures.
#include <numeric>

#include "authoring/palettes/formats.h"

namespace fw {
namespace {

/// The middle of each swatch along `axis`. Swatches are of one size, or of two where the scale was not whole.
std::vector<int> swatch_middles(const Image& image, int axis) {
  const int length = image.size()[axis];
  const int breadth = image.size()[1 - axis];
  const auto pixel = [&](int along, int across) {
    return axis == 0 ? image.at(along, across) : image.at(across, along);
  };
  std::vector<int> runs{1};
  for (int along = 1; along < length; ++along) {
    int across = 0;
    while (across < breadth && pixel(along, across) == pixel(along - 1, across)) ++across;
    if (across < breadth) {
      runs.push_back(1);
    } else {
      ++runs.back();
    }
  }
  int unit = std::accumulate(runs.begin(), runs.end(), 0, [](int a, int b) { return std::gcd(a, b); });
  // Square swatches show even where each colour is listed twice.
  if (length > breadth && unit % breadth == 0) unit = breadth;
  const auto [shortest, longest] = std::ranges::minmax(runs);
  const int count = shortest > 1 && longest == shortest + 1 ? static_cast<int>(runs.size()) : length / unit;
  std::vector<int> middles(count);
  for (int i = 0; i < count; ++i) middles[i] = (2 * i + 1) * length / (2 * count);
  return middles;
}

}  // namespace

bool shows_swatches(const Image& picture) {
  const size_t columns = swatch_middles(picture, 0).size();
  const size_t rows = swatch_middles(picture, 1).size();
  return columns * rows <= 1024 || std::min(columns, rows) == 1;
}

Colors read_swatches(const Image& image) {
  const std::vector<int> columns = swatch_middles(image, 0);
  const std::vector<int> rows = swatch_middles(image, 1);
  if (columns.size() * rows.size() > kMaxImageSide)
    fail("this is a picture, and not a strip or a grid of swatches; take a ramp from it instead");
  Colors colors;
  for (const int y : rows) {
    for (const int x : columns) colors.push_back(image.at(x, y));
  }
  return colors;
}

}  // namespace fw
