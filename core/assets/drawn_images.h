// The pictures that are simpler to compute than to ship.
#pragma once

#include <optional>
#include <string_view>

#include "core/base/image.h"

namespace fw {

/// "builtin:glow", "builtin:spark", "builtin:scorch" or "builtin:noise"; nothing for any other name.
std::optional<Image> drawn_image(std::string_view name);

/// Four unrelated channels of smooth noise that repeat at the edges.
Image noise_tile();

}  // namespace fw
