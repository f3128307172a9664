#include "render/backends/gas_atlas.h"

namespace fw {

GasAtlas::GasAtlas(ivec3 size) : cells(size) {
  while (cells.x > 0 && texels().x * 2 <= texels().y && (1 << row_bits) < cells.z) ++row_bits;
}

ivec2 GasAtlas::texels() const { return {cells.x << row_bits, cells.y * (((cells.z - 1) >> row_bits) + 1)}; }

ivec2 GasAtlas::texel_of(ivec3 cell) const {
  return ivec2(cell) + ivec2(cell.z & ((1 << row_bits) - 1), cell.z >> row_bits) * ivec2(cells);
}

void upload_gas(const Volume& cells, gl::Target& target, std::vector<vec4>& texels) {
  const GasAtlas atlas(cells.size());
  const ivec2 size = atlas.texels();
  texels.resize(static_cast<size_t>(size.x) * size.y);
  target.resize(size);
  for (size_t texture = 0; texture < kGasTextures; ++texture) {
    for_each_cell(ivec3(0), {1, atlas.cells.y, atlas.cells.z}, [&](ivec3 row) {
      const ivec2 first = atlas.texel_of(row);
      vec4* out = &texels[static_cast<size_t>(first.y) * size.x + first.x];
      const float* in = cells.row(static_cast<int>(texture) * 3, row.y, row.z);
      const std::ptrdiff_t stride = cells.stride();
      for (int x = 0; x < atlas.cells.x; ++x) out[x] = {in[x], in[stride + x], in[2 * stride + x], 0};
    });
    target.fill(texels.data(), texture);
  }
}

Volume download_gas(const gl::Target& target, ivec3 size) {
  const GasAtlas atlas(size);
  Volume cells(size, kGasChannels);
  for (size_t texture = 0; texture < kGasTextures; ++texture) {
    const FloatImage texels = target.read_floats(texture);
    for_each_cell(ivec3(0), size, [&](ivec3 cell) {
      const ivec2 texel = atlas.texel_of(cell);
      cells.set_vector(static_cast<int>(texture) * 3, cell, texels.at(texel.x, texels.height - 1 - texel.y));
    });
  }
  return cells;
}

}  // namespace fw
