// The gas's stencils in vectors.
#include <hwy/cache_control.h>

#include <array>

#include "core/gas/stencils.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/gas/stencils_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fw::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 16>;
using V = hn::Vec<Floats>;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(Floats()));

HWY_INLINE V all(float value) { return hn::Set(Floats(), value); }
HWY_INLINE V load(const float* from) { return hn::LoadU(Floats(), from); }
HWY_INLINE V least(V a, V b) { return hn::Min(a, b); }
HWY_INLINE V greatest(V a, V b) { return hn::Max(a, b); }
HWY_INLINE V root(V value) { return hn::Sqrt(value); }
HWY_INLINE V if_positive(V test, V yes, V no) { return hn::IfThenElse(test > all(0), yes, no); }

/// Rows have room for multiples of 8, so only a wider vector can reach past one.
struct Store {
  HWY_INLINE explicit Store(int left) : inside(hn::FirstN(Floats(), left)) {}
  HWY_INLINE void operator()(V value, float* to) const {
    if constexpr (kLanes > 8) {
      hn::BlendedStore(value, inside, Floats(), to);
    } else {
      hn::StoreU(value, Floats(), to);
    }
  }

  hn::Mask<Floats> inside;
};

#include "core/gas/stencils-inl.h"

}  // namespace fw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fw {

HWY_EXPORT(stencils);

const Stencils& simd_stencils() { return HWY_DYNAMIC_DISPATCH(stencils)(); }

}  // namespace fw
#endif
