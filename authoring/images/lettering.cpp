#include "authoring/images/lettering.h"

#include <stb_truetype.h>

#include "authoring/io/files.h"
#include "authoring/io/shipped.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace fw {
namespace {

constexpr float kLineHeight = 128;
constexpr float kTracking = 8;  // Flames widen letters, so they stand further apart than in print.

struct PlacedGlyph {
  int glyph;
  ivec2 corner;
  ivec2 size;
};

void place_line(const stbtt_fontinfo& font, float scale, const std::string& line, float baseline,
                std::vector<PlacedGlyph>& placed) {
  const size_t first = placed.size();
  float pen = 0;
  for (const char32_t letter : fs::path(std::u8string(line.begin(), line.end())).u32string()) {
    const int glyph = stbtt_FindGlyphIndex(&font, letter == '\t' ? ' ' : static_cast<int>(letter));
    if (glyph == 0) fail("the font has no letter U+{:04X}; use an image emitter for it", static_cast<uint32_t>(letter));
    ivec2 low;
    ivec2 high;
    int advance = 0;
    stbtt_GetGlyphBitmapBox(&font, glyph, scale, scale, &low.x, &low.y, &high.x, &high.y);
    stbtt_GetGlyphHMetrics(&font, glyph, &advance, nullptr);
    if (high.x > low.x) placed.push_back({glyph, low + ivec2(pen, baseline), high - low});
    pen += static_cast<float>(advance) * scale + kTracking;
  }
  for (size_t i = first; i < placed.size(); ++i) placed[i].corner.x -= static_cast<int>(pen / 2);
}

}  // namespace

Image draw_lettering(const std::string& text) {
  stbtt_fontinfo font{};
  stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(font_files().at("black").data()), 0);
  const float scale = stbtt_ScaleForPixelHeight(&font, kLineHeight);
  std::vector<PlacedGlyph> placed;
  float baseline = 0;
  for (const std::string& line : split(text, '\n')) place_line(font, scale, line, baseline += kLineHeight, placed);
  if (placed.empty()) return {1, 1};
  Bounds ink;
  for (const PlacedGlyph& item : placed) {
    ink.add(vec3(item.corner, 0));
    ink.add(vec3(item.corner + item.size, 0));
  }
  const ivec2 size(ink.size());
  check_image_size(size.x, size.y);
  Image image(size, {255, 255, 255, 0});
  for (const PlacedGlyph& item : placed) {
    GreyImage cover(item.size);
    stbtt_MakeGlyphBitmap(&font, cover.pixels.data(), cover.width, cover.height, cover.width, scale, scale, item.glyph);
    const ivec2 corner = item.corner - ivec2(ink.low);
    for (int y = 0; y < cover.height; ++y) {
      for (int x = 0; x < cover.width; ++x) {
        uint8_t& alpha = image.at(corner.x + x, corner.y + y).a;
        alpha = std::max(alpha, cover.at(x, y));
      }
    }
  }
  return image;
}

}  // namespace fw
