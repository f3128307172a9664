// A fire map that is held in textures and stepped by a shader.
#pragma once

#include <array>
#include <memory>

#include "core/effect/effect.h"
#include "render/gl/gl.h"
#include "render/gl/programs.h"

namespace fw {

/// It needs the context in which it was made to be current in every call, and leaves its own framebuffer bound.
class GpuMap : public MapBackend {
 public:
  void load(const GreyImage& heat) override;
  void set_patterns(const FuelMask& mask, const GreyImage& cooling) override;
  void step(const MapStep& step) override;
  void read(GreyImage& heat) override;

  uint32_t texture() const override { return heat_[current_].texture().id(); }

 private:
  void make_table(const MapStep& step);
  void set_gather(Program& program, const GatherRule& rule) const;

  Programs programs_;
  std::array<gl::Target, 2> heat_{gl::Target({gl::kR8}), gl::Target({gl::kR8})};
  size_t current_ = 0;
  gl::Texture fuel_;
  gl::Texture obstacles_;
  gl::Texture cooling_;
  gl::Texture table_;
  float table_for_ = 0;  ///< A gather's scale, or minus the classic divisor.
  bool masked_ = false;
  bool obstructed_ = false;
};

/// False if the current context draws in software.
bool has_gpu();
/// With `kAuto`, this times both on a machine with a GPU. A map whose cells the processor needs in every frame, for a
/// card's light or as a sprite's texture, stays there unless the GPU is asked for.
bool runs_on_gpu(const FireMapSettings& settings, Backend backend);
/// The current context must outlive the effect, or the choice of `kCpu`.
void use_backend(Effect& effect, Backend backend);

}  // namespace fw
