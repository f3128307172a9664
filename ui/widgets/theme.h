// The studio's look: neutral greys with one accent, so that flame colours read true.
#pragma once

#include <imgui.h>

#include "core/base/math.h"

namespace fw {

/// The height of text at a display scale of 1.
inline constexpr float kFontPixels = 16;

/// Sets fonts, colours and sizes. The font texture must be made again afterwards.
void apply_theme(float scale);

ImFont* bold_font();

/// A length in font heights.
inline float em(float heights = 1) { return ImGui::GetFontSize() * heights; }

inline ImVec2 im(vec2 v) { return {v.x, v.y}; }
inline vec2 to_vec2(ImVec2 v) { return {v.x, v.y}; }

namespace color {
inline constexpr ImU32 kGap = IM_COL32(14, 14, 15, 255);
inline constexpr ImU32 kWell = IM_COL32(22, 22, 24, 255);
inline constexpr ImU32 kPanel = IM_COL32(33, 33, 35, 255);
inline constexpr ImU32 kRaised = IM_COL32(42, 42, 45, 255);
inline constexpr ImU32 kControl = IM_COL32(52, 52, 56, 255);
inline constexpr ImU32 kHovered = IM_COL32(68, 68, 73, 255);
inline constexpr ImU32 kFill = IM_COL32(80, 80, 86, 255);
inline constexpr ImU32 kDim = IM_COL32(142, 142, 148, 255);
inline constexpr ImU32 kLabel = IM_COL32(190, 190, 194, 255);
inline constexpr ImU32 kText = IM_COL32(232, 232, 234, 255);
inline constexpr ImU32 kAccent = IM_COL32(240, 148, 58, 255);
inline constexpr ImU32 kAccentDim = IM_COL32(112, 72, 36, 255);
inline constexpr ImU32 kChanged = IM_COL32(238, 204, 168, 255);
inline constexpr ImU32 kDanger = IM_COL32(255, 120, 108, 255);
}  // namespace color

}  // namespace fw

// Fork Awesome's glyphs. They are macros so that they join other literals.
#define ICON_BARS "\uf0c9"
#define ICON_BLOCK "\uf05e"
#define ICON_BOLT "\uf0e7"
#define ICON_BRUSH "\uf1fc"
#define ICON_BUG "\uf188"
#define ICON_BULB "\uf0eb"
#define ICON_CAMERA "\uf030"
#define ICON_CARET "\uf0d7"
#define ICON_CHIP "\uf233"
#define ICON_CLOCK "\uf017"
#define ICON_CLONE "\uf24d"
#define ICON_CLOSE "\uf00d"
#define ICON_CLOSED "\uf105"
#define ICON_CLOUD "\uf0c2"
#define ICON_COLUMNS "\uf0db"
#define ICON_CUBE "\uf1b2"
#define ICON_CURVE "\uf201"
#define ICON_DISPLAY "\uf108"
#define ICON_EDIT "\uf040"
#define ICON_ERASER "\uf12d"
#define ICON_EXPORT "\uf14d"
#define ICON_EYE "\uf06e"
#define ICON_EYE_OFF "\uf070"
#define ICON_FILE "\uf016"
#define ICON_FILM "\uf008"
#define ICON_FIRE "\uf06d"
#define ICON_FLASK "\uf0c3"
#define ICON_FOLDER "\uf07b"
#define ICON_FRAME "\uf05b"
#define ICON_GAUGE "\uf0e4"
#define ICON_GLOBE "\uf0ac"
#define ICON_GRID "\uf00a"
#define ICON_HELP "\uf059"
#define ICON_HISTORY "\uf1da"
#define ICON_HOME "\uf015"
#define ICON_INFO "\uf05a"
#define ICON_MOVE "\uf047"
#define ICON_OPEN "\uf107"
#define ICON_PALETTE "\uf1fc"
#define ICON_PASTE "\uf0ea"
#define ICON_PAUSE "\uf04c"
#define ICON_PERSON "\uf183"
#define ICON_PICTURE "\uf03e"
#define ICON_PLAY "\uf04b"
#define ICON_PLUS "\uf067"
#define ICON_POWER "\uf011"
#define ICON_RANDOM "\uf074"
#define ICON_REDO "\uf064"
#define ICON_RELOAD "\uf021"
#define ICON_RESET "\uf0e2"
#define ICON_RESTART "\uf049"
#define ICON_REVERSE "\uf0ec"
#define ICON_ROTATE "\uf021"
#define ICON_SAVE "\uf0c7"
#define ICON_SCALE "\uf065"
#define ICON_SEARCH "\uf002"
#define ICON_SLIDERS "\uf1de"
#define ICON_SOLO "\uf192"
#define ICON_STEP "\uf051"
#define ICON_SUN "\uf185"
#define ICON_TERMINAL "\uf120"
#define ICON_TEXT "\uf034"
#define ICON_TRASH "\uf1f8"
#define ICON_UNDO "\uf112"
#define ICON_UP "\uf062"
#define ICON_WARNING "\uf071"
