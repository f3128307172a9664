// The cells of a gas in memory. They give the same bits on every machine, and on any number of threads.
#pragma once

#include "core/base/clock.h"
#include "core/gas/stencils.h"

namespace fw {

class CpuGrid : public GasGrid {
 public:
  explicit CpuGrid(Path path) : path_(path) {}

  std::unique_ptr<GasGrid> clone() const override;
  void reframe(const Reframing& to, vec3 wind) override;
  void advance(const GasStep& step, const Parallel& parallel) override;
  void wipe(const GasGrid& other, Wipe wipe) override;
  void survey(GasThresholds least, std::vector<GasBlock>& blocks, const Parallel& parallel) override;
  void load(const Volume& cells) override;
  Volume read() const override { return gas_; }
  const Volume* in_memory() const override { return &gas_; }

  /// With all that a step needs besides.
  size_t bytes() const;

 private:
  const Stencils& stencils() const { return path_ == Path::kSimd ? simd_stencils() : plain_stencils(); }
  void feed(const GasStep& step);
  void pass(const GasStep& step, const Parallel& parallel);

  Path path_;
  Volume gas_;
  std::vector<Volume> levels_{1};  ///< Of the pressure. Only the first is a part of the state.
  Volume curl_;                    ///< Later in a pass, it holds the velocities on the faces.
};

}  // namespace fw
