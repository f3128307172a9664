#include "authoring/images/lettering.h"

#include <ft2build.h>
#include <stb_truetype.h>
#include FT_FREETYPE_H

#include <map>
#include <memory>

#include "authoring/io/files.h"
#include "authoring/io/shipped.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace fw {
namespace {

constexpr float kLineHeight = 128;
constexpr float kTracking = 8;  // Flames widen letters, so they stand further apart than in print.

struct Glyph {
  GreyImage cover;
  ivec2 corner{0};  ///< From the pen.
  float advance = 0;
};
/// Gives nothing for a letter that it lacks.
using Font = std::function<std::optional<Glyph>(char32_t)>;

/// Saved work depends on these very pixels.
Font built_in_font() {
  stbtt_fontinfo font{};
  stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(font_files().at("black").data()), 0);
  return [font, scale = stbtt_ScaleForPixelHeight(&font, kLineHeight)](char32_t letter) -> std::optional<Glyph> {
    const int index = stbtt_FindGlyphIndex(&font, static_cast<int>(letter));
    if (index == 0) return std::nullopt;
    ivec2 low;
    ivec2 high;
    int advance = 0;
    stbtt_GetGlyphBitmapBox(&font, index, scale, scale, &low.x, &low.y, &high.x, &high.y);
    stbtt_GetGlyphHMetrics(&font, index, &advance, nullptr);
    GreyImage cover(high - low);
    stbtt_MakeGlyphBitmap(&font, cover.pixels.data(), cover.width, cover.height, cover.width, scale, scale, index);
    return Glyph{std::move(cover), low, static_cast<float>(advance) * scale};
  };
}

/// Through FreeType, since stb trusts what a file says. `bytes` must outlive it.
Font font_of(std::string_view bytes) {
  FT_Library handle = nullptr;
  if (FT_Init_FreeType(&handle) != 0) throw std::bad_alloc();
  const std::shared_ptr<FT_LibraryRec_> library(handle, FT_Done_FreeType);
  FT_Face face = nullptr;
  FT_Size_RequestRec size{FT_SIZE_REQUEST_TYPE_REAL_DIM, 0, static_cast<FT_Long>(kLineHeight * 64), 0, 0};
  if (FT_New_Memory_Face(handle, reinterpret_cast<const FT_Byte*>(bytes.data()), static_cast<FT_Long>(bytes.size()), 0,
                         &face) != 0 ||
      !FT_IS_SCALABLE(face) || FT_Request_Size(face, &size) != 0)
    fail("this is no TrueType or OpenType font with outlines, or it is damaged");
  return [library, face](char32_t letter) -> std::optional<Glyph> {
    if (FT_Get_Char_Index(face, letter) == 0) return std::nullopt;
    const FT_GlyphSlotRec& slot = *face->glyph;
    constexpr FT_Pos kLargest = 16 * 64 * static_cast<FT_Pos>(kLineHeight);
    if (FT_Load_Char(face, letter, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0 ||
        std::max(slot.metrics.width, slot.metrics.height) > kLargest ||
        FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) != 0)
      fail("the font is damaged at the letter U+{:04X}", static_cast<uint32_t>(letter));
    GreyImage cover(ivec2(slot.bitmap.width, slot.bitmap.rows));
    for (int y = 0; y < cover.height; ++y)
      std::copy_n(slot.bitmap.buffer + static_cast<ptrdiff_t>(y) * slot.bitmap.pitch, cover.width, cover.row(y));
    return Glyph{std::move(cover),
                 {slot.bitmap_left, -slot.bitmap_top},
                 static_cast<float>(std::clamp<FT_Pos>(slot.advance.x, 0, kLargest)) / 64};
  };
}

struct PlacedGlyph {
  const GreyImage* cover;
  ivec2 corner;
};

void place_line(const Font& font, std::map<char32_t, Glyph>& glyphs, const std::string& line, float baseline,
                std::vector<PlacedGlyph>& placed) {
  const size_t first = placed.size();
  float pen = 0;
  for (const char32_t letter : fs::path(std::u8string(line.begin(), line.end())).u32string()) {
    if (!glyphs.contains(letter)) {
      std::optional<Glyph> drawn = font(letter == '\t' ? ' ' : letter);
      if (!drawn)
        fail("the font has no letter U+{:04X}; choose another font, or use an image emitter for it",
             static_cast<uint32_t>(letter));
      glyphs[letter] = std::move(*drawn);
    }
    const Glyph& glyph = glyphs[letter];
    if (!glyph.cover.empty()) placed.push_back({&glyph.cover, glyph.corner + ivec2(pen, baseline)});
    pen += glyph.advance + kTracking;
  }
  for (size_t i = first; i < placed.size(); ++i) placed[i].corner.x -= static_cast<int>(pen / 2);
}

}  // namespace

bool is_font_name(std::string_view name) {
  return std::ranges::count(std::array<std::string_view, 4>{".ttf", ".otf", ".ttc", ".woff"}, extension_of(name)) > 0;
}

Image draw_lettering(const std::string& text, std::optional<std::string_view> font_file) {
  const Font font = font_file ? font_of(*font_file) : built_in_font();
  std::map<char32_t, Glyph> glyphs;
  std::vector<PlacedGlyph> placed;
  float baseline = 0;
  for (const std::string& line : split(text, '\n')) place_line(font, glyphs, line, baseline += kLineHeight, placed);
  if (placed.empty()) return {1, 1};

  Bounds ink;
  for (const PlacedGlyph& item : placed) {
    ink.add(vec3(item.corner, 0));
    ink.add(vec3(item.corner + item.cover->size(), 0));
  }
  const ivec2 size(ink.size());
  check_image_size(size.x, size.y);
  Image image(size, {255, 255, 255, 0});
  for (const PlacedGlyph& item : placed) {
    const ivec2 corner = item.corner - ivec2(ink.low);
    for (int y = 0; y < item.cover->height; ++y) {
      for (int x = 0; x < item.cover->width; ++x) {
        uint8_t& alpha = image.at(corner.x + x, corner.y + y).a;
        alpha = std::max(alpha, item.cover->at(x, y));
      }
    }
  }
  return image;
}

}  // namespace fw
