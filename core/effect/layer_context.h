// What a running layer is given by the effect around it.
#pragma once

#include "core/assets/asset_set.h"
#include "core/base/clock.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/firemap/map_step.h"

namespace fw {

/// Where the work runs. It never changes the state.
struct Machinery {
  Parallel parallel;
  /// May be left empty, and may give null: then the map runs on the processor.
  std::function<std::unique_ptr<MapBackend>(const FireMapSettings&)> make_map_backend;
};

struct LayerContext {
  const Preset& preset;
  size_t index;
  const AssetSet& assets;
  const Machinery& machinery;
  Warnings& problems;

  Clock clock() const { return {preset.steps_per_second, preset.loop_steps}; }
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
