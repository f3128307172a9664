// What the build is for.
#pragma once

namespace fw {

/// A browser gives no threads, draws no drafts and counts every kilobyte, so it is spared some code.
#ifdef __EMSCRIPTEN__
inline constexpr bool kIsNative = false;
#else
inline constexpr bool kIsNative = true;
#endif

}  // namespace fw
