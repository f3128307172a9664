// Text as a picture, for the text emitter.
#pragma once

#include <optional>
#include <string>

#include "core/base/image.h"

namespace fw {

/// True for TrueType and OpenType, by the name's extension.
bool is_font_name(std::string_view name);

/// White, centred lines, cropped to their ink. Without a font's bytes, in the heaviest weight of the program's own.
Image draw_lettering(const std::string& text, std::optional<std::string_view> font_file = std::nullopt);

}  // namespace fw
