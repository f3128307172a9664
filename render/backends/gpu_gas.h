// The cells of a gas in textures, stepped by shaders with the equations of core/gas.
#pragma once

#include <optional>

#include "render/backends/gas_atlas.h"
#include "render/backends/gpu_map.h"

namespace fw {

/// It needs the context in which it was made to be current in every call, and leaves its own framebuffer bound.
class GpuGas : public GasGrid {
 public:
  /// What all the grids of an effect share. Whatever `enter` gives is held during each call.
  struct Shared {
    Programs programs;
    std::function<std::shared_ptr<void>()> enter;
  };

  explicit GpuGas(std::shared_ptr<Shared> shared) : shared_(std::move(shared)) {}

  std::unique_ptr<GasGrid> clone() const override;
  void reframe(const Reframing& to, vec3 wind) override;
  void advance(const GasStep& step, const Parallel& parallel) override;
  void wipe(const GasGrid& other, Wipe wipe) override;
  void survey(GasThresholds least, std::vector<GasBlock>& blocks, const Parallel& parallel) override;
  void load(const Volume& cells) override;
  Volume read() const override;
  std::array<uint32_t, 3> textures() const override;

 private:
  struct Level {
    GasAtlas atlas;
    gl::Target pressure{{gl::kR32F}};
    gl::Target spare{{gl::kR32F}};
    gl::Target divergence{{gl::kR32F}};
  };

  [[nodiscard]] std::shared_ptr<void> enter() const;
  /// A stage of that shader, with the cells bound.
  Program use(const char* vertex, const char* shader, const char* stage) const;
  /// Draws over all of `target`, at the size of `atlas`.
  void draw(gl::Target& target, const GasAtlas& atlas) const;
  /// Draws over the spare cells, which then take the place of the others.
  void draw_cells();
  void take_cells(const GpuGas& from, const Reframing& to, vec3 wind);
  void upload_drive(const GasStep& step);
  void feed(const GasStep& step);
  void react(const GasRates& rates);
  void cycle(size_t depth, bool floor);
  void project(const GasRates& rates);
  void advect(const GasRates& rates);

  std::shared_ptr<Shared> shared_;
  ivec3 size_{0};
  gl::Target cells_{gas_formats()};
  std::vector<Level> levels_;  ///< Only the pressure of the first is a part of the state.

  gl::Target spare_{gas_formats()};
  gl::Target curl_{{gl::kRgba32F}};
  gl::Target projected_{{gl::kRgba32F, gl::kRgba32F}};  ///< The velocities in the cells, and through their faces.
  gl::Target solids_{{gl::kRgba32F}};
  gl::Target blocks_{{gl::kRgba32F}};
  gl::Records points_;
};

/// With `kAuto`, gas runs on the GPU if there is one. The current context must outlive the effect, or the choice of
/// `kCpu`.
void use_gas_backend(Effect& effect, Backend backend, std::function<std::shared_ptr<void>()> enter = {});

}  // namespace fw
