// The gas's stencils, one cell at a time.
#include <hwy/cache_control.h>

#include <array>

#include "core/gas/stencils.h"

namespace fw {
namespace {

using V = float;
constexpr int kLanes = 1;

V all(float value) { return value; }
V load(const float* from) { return *from; }
V least(V a, V b) { return a < b ? a : b; }
V greatest(V a, V b) { return a > b ? a : b; }
V root(V value) { return std::sqrt(value); }
V if_positive(V test, V yes, V no) { return test > 0 ? yes : no; }

struct Store {
  explicit Store(int /*left*/) {}
  void operator()(V value, float* to) const { *to = value; }
};

#include "core/gas/stencils-inl.h"

}  // namespace

const Stencils& plain_stencils() { return stencils(); }

}  // namespace fw
