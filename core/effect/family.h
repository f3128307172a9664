// A sprite layer and all that descend from it, which take each step together.
#pragma once

#include "core/effect/running_layer.h"

namespace fw {

class Family {
 public:
  /// Those of more than one layer.
  static std::vector<Family> of(const Preset& preset);

  bool holds(size_t layer) const;
  /// Each layer is simulated for its own longest life and those of its descendants, at most. After a cancel it can be
  /// called again, and goes on. Adds the time that each layer takes to `milliseconds`.
  void run_to(int64_t step, std::vector<RunningLayer>& layers, const Progress& progress,
              std::vector<float>& milliseconds);

 private:
  struct Member {
    size_t layer = 0;
    size_t parent = 0;  ///< Among the members, before this one; the eldest has none.
    int64_t horizon = 0;
  };
  std::vector<Member> members_;
};

}  // namespace fw
