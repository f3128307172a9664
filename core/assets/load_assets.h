// From a host's bytes to a set of assets. It shares nothing with a running effect, so any thread may do it.
#pragma once

#include "core/assets/asset_set.h"

namespace fw {

/// The asset name of a pass that a sheet's sidecar names.
std::string name_beside(const std::string& sheet, const std::string& name);

/// In all the pictures and clips of one preset.
inline constexpr int64_t kMaxTotalPixels = 2 * kMaxImagePixels;

/// What `known` holds is taken over, and what a pack holds comes before what the host has. An asset that cannot be read
/// is set down as failed. Throws if the pictures together pass the limit, which their headers alone show.
AssetSet load_assets(const AssetRequests& requests, const AssetHost& host, const Pack& pack = nullptr,
                     const AssetSet& known = {}, const Progress& progress = {});

inline AssetSet load_assets(const Preset& preset, const AssetHost& host, const AssetSet& known = {},
                            const Progress& progress = {}) {
  return load_assets(assets_of(preset), host, preset.packed, known, progress);
}

}  // namespace fw
