// What a running layer is given by the effect around it.
#pragma once

#include "core/assets/asset_set.h"
#include "core/base/clock.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/effect/shape_cache.h"
#include "core/firemap/map_step.h"
#include "core/gas/grid.h"

namespace fw {

/// Where the work runs. It changes no state but that of gas.
struct Machinery {
  Parallel parallel;
  /// May be left empty, and may give null: then the map runs on the processor.
  std::function<std::unique_ptr<MapBackend>(const FireMapSettings&)> make_map_backend;
  /// If it is empty, gas runs on the processor.
  std::function<std::unique_ptr<GasGrid>()> make_gas_grid;
  int64_t gas_cells = kMaxGasCells;  ///< The most in a box. With fewer than it asks for, gas is a coarser preview.
};

struct LayerContext {
  const Preset& preset;
  size_t index;
  const AssetSet& assets;
  const Machinery& machinery;
  ShapeCache& shapes;
  Warnings& problems;

  Clock clock() const { return {preset.steps_per_second, preset.loop_steps}; }
  const Layer& layer() const { return preset.layers[index]; }
  /// The front of `burn`, whose points `fit` has taken from the surface's coordinates. It is the same for every layer.
  std::shared_ptr<const BurnFront> front(std::shared_ptr<const BurnSurface> surface, const BurnSettings& burn,
                                         const mat4& fit, vec3 scale = vec3(1), const mat3& turn = mat3(1)) const {
    const vec3 fitted(fit[0].x, fit[1].y, fit[2].z);
    Places from = burn.from;
    for (vec3& place : from) place = (place - vec3(fit[3])) / fitted;
    return shapes.front(
        {std::move(surface), from, fitted * scale, turn, burn.climb, burn.unevenness, hash(1, preset.seed), burn.leap});
  }
  /// The source of the layer's random values.
  uint32_t key() const { return hash(0, preset.seed, preset.layers[index].stream); }

  /// Runs `work`. An error from it becomes a problem of the layer's parameter `name`, and gives false.
  template <typename Work>
  bool attempt(const char* name, Work work) const {
    try {
      work();
      return true;
    } catch (const Error& error) {
      problems.push_back(fmt::format("/layers/{}/{}: {}", index, name, error.what()));
      return false;
    }
  }
};

}  // namespace fw
