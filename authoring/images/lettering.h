// Text as a picture, for the text emitter.
#pragma once

#include <string>

#include "core/base/image.h"

namespace fw {

/// White, centred lines in the heaviest weight of the program's font, cropped to their ink.
Image draw_lettering(const std::string& text);

}  // namespace fw
