// One step of a fire map as plain numbers, and a place other than the processor where it can run.
#pragma once

#include "core/firemap/classic.h"
#include "core/firemap/fuel.h"
#include "core/firemap/gather.h"

namespace fw {

enum class Backend : uint8_t { kAuto, kCpu, kGpu };
inline constexpr std::array kBackendNames{"auto", "cpu", "gpu"};

struct MapStep {
  /// Null unless the step is classic, in which fuel comes first; otherwise the gather does.
  const ClassicDivision* classic = nullptr;
  GatherRule gather;
  FuelRule fuel;
};

/// Holds a map's heat elsewhere, and steps it to the same cells as the processor would.
class MapBackend {
 public:
  virtual ~MapBackend() = default;
  virtual void load(const GreyImage& heat) = 0;
  /// Any of them may be empty.
  virtual void set_patterns(const FuelMask& mask, const GreyImage& cooling) = 0;
  virtual void step(const MapStep& step) = 0;
  virtual void read(GreyImage& heat) = 0;
  /// The name by which the renderer knows the texture of the cells. Row 0 is the map's top.
  virtual uint32_t texture() const = 0;
};

}  // namespace fw
