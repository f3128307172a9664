// A running heat grid.
#pragma once

#include <memory>

#include "core/base/error.h"
#include "core/firemap/classic.h"
#include "core/firemap/fuel.h"
#include "core/firemap/gather.h"

namespace fw {

/// True if the settings ask for the original algorithm and nothing else. Any extra selects the general machine.
bool is_classic(const FireMapSettings& settings);

class FireMap {
 public:
  explicit FireMap(Path path = Path::kSimd) : path_(path) {}

  /// Takes effect from the next step. The heat is kept, and stretched if the size changes.
  void configure(const FireMapSettings& settings, std::shared_ptr<const Image> mask_picture, Clock clock, uint32_t key);

  /// Back to the cold map of step 0.
  void reset();

  /// Gives the state that stepping to `step`, which must not lie behind, would give. A long way is cut short where a
  /// cold and a fully hot map, run on the same fuel, are seen to agree.
  void run_to(int64_t step, const Progress& progress = {});

  const GreyImage& heat() const { return heat_; }
  int64_t step() const { return step_; }
  uint64_t state_hash() const;

 private:
  void advance(GreyImage& heat, int64_t step);
  bool settle(int64_t step, int64_t window, const Progress& progress);
  GatherRule gather_rule(int64_t step, uint32_t key) const;

  Path path_;
  FireMapSettings settings_;
  std::shared_ptr<const Image> mask_picture_;
  Clock clock_;
  uint32_t key_ = 0;
  ClassicDivision division_{0};
  GreyImage mask_;
  CoolingMap cooling_;
  GatherScratch scratch_;
  GreyImage heat_;
  int64_t step_ = 0;
};

}  // namespace fw
