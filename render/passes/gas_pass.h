// Draws gas layers: all are marched into one picture, which then joins the other layers.
#pragma once

#include "render/passes/gas_volume.h"

namespace fw {

/// What a debug view shows of a gas.
enum class GasField : uint8_t { kFuel, kHeat, kSoot, kVelocity };

class GasPass {
 public:
  /// Once for each picture. Both leave targets of their own bound.
  void prepare(const Pass& pass);
  /// Once for each view, when its solids are drawn. Gives the pass the gas's depth.
  void march(Pass& pass);

  /// These draw into the target that is bound.
  void compose(const Pass& pass, bool motion = false) const;
  void draw_data(const Pass& pass) const;
  void draw_shadow(const Pass& pass) const;
  void draw_shimmer(const Pass& pass) const;
  void draw_slices(const Pass& pass, GasField field) const;

 private:
  struct Entry {
    const GasDraw* draw;
    const GasVolume* volume;
  };
  struct Picture {
    gl::Target target{{gl::kRgba16F, gl::kRgba16F, gl::kRgba16F}};
    vec4 corners{0};  ///< Of the part that shows anything.
  };

  /// In seconds.
  float shutter_of(const Pass& pass) const;
  void march(const Pass& pass, const Entry& entry) const;

  std::vector<GasVolume> volumes_;
  std::vector<Entry> entries_;  ///< The furthest first.
  /// The eye's, the ground's reflection, and the sun's.
  std::array<Picture, 3> pictures_;
};

}  // namespace fw
