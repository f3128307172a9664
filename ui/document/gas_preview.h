// How many cells gas may have while it plays, so that the window stays responsive on any machine.
#pragma once

#include "core/effect/effect.h"

namespace fw {

class GasPreview {
 public:
  /// What any machine can step.
  static constexpr int64_t kFirstCells = 150'000;

  /// After steps have been played: gives the effect fewer cells if they took too long, or more if there was time left.
  void adapt(Effect& effect);
  /// Either gives all gas the resolution that it asks for, however slow that is, or goes back to adapting.
  void set_full(bool full, Effect& effect);
  bool is_full() const { return full_; }

 private:
  bool full_ = false;
  double milliseconds_ = 0;
  int samples_ = 0;
  int64_t too_many_ = 2 * kMaxGasCells;  ///< The fewest that have proved slow.
};

}  // namespace fw
