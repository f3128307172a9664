// The first half of a style: the heat and the smoke of all layers in one field, and the ramps that will colour it.
#pragma once

#include "render/passes/fire_pass.h"

namespace fw {

class HeatField {
 public:
  /// The pass must have been through the gas's `march`.
  void draw(const Pass& pass, FirePass& layers);

  /// Uses a program whose fragment stage has bands.glsl before `fragment`.
  Program use_program(const Pass& pass, const char* fragment, const std::string& switches = "") const;

  /// The heat of sparks that are single pixels of pixel art.
  const gl::Texture& specks() const { return summed_.texture(1); }
  /// How many pixels past the layers the field may show.
  float reach() const { return reach_; }
  const StyleColors& colors() const { return colors_; }

 private:
  void smooth(const Pass& pass, float deviation);
  void upload_ramps();

  gl::Target summed_{{gl::kRgba16F, gl::kSummed}};
  gl::Target half_smoothed_{{gl::kRgba16F}};
  gl::Target smoothed_{{gl::kRgba16F}};
  float reach_ = 0;
  StyleColors colors_;
  gl::Texture ramps_;
};

}  // namespace fw
