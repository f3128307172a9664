// How a gas's cells lie in flat textures: WebGL 2 can draw to only one layer of a 3D texture at a time.
#pragma once

#include "core/gas/grid.h"
#include "render/gl/programs.h"

namespace fw {

/// The slices along Z, side by side in rows of a power of two. shaders/gas_atlas.glsl is its other half.
struct GasAtlas {
  explicit GasAtlas(ivec3 size);

  ivec2 texels() const;
  ivec2 texel_of(ivec3 cell) const;
  /// For a shader's uniform.
  ivec4 shape() const { return {cells, row_bits}; }

  ivec3 cells;
  int row_bits = 0;
};

/// A gas lies in three textures of floats, each with three of its channels in their order.
inline constexpr size_t kGasTextures = 3;
inline std::vector<gl::Format> gas_formats() { return {kGasTextures, gl::kRgba32F}; }

/// Makes `target`, which has those formats, hold the cells. `texels` is kept only for its memory.
void upload_gas(const Volume& cells, gl::Target& target, std::vector<vec4>& texels);
Volume download_gas(const gl::Target& target, ivec3 size);

}  // namespace fw
