// The hash of hash.h, for a vector of keys. Highway includes this once for each instruction set.
#if defined(FW_HASH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef FW_HASH_INL_H
#undef FW_HASH_INL_H
#else
#define FW_HASH_INL_H
#endif

#include <hwy/highway.h>

#include "core/base/hash.h"

HWY_BEFORE_NAMESPACE();
namespace fw::HWY_NAMESPACE {

template <typename Words, typename Vector>
HWY_INLINE Vector scramble_lanes(Words d, Vector v) {
  namespace hn = hwy::HWY_NAMESPACE;
  v = (v ^ hn::ShiftRight<16>(v)) * hn::Set(d, kScrambleA);
  v = (v ^ hn::ShiftRight<13>(v)) * hn::Set(d, kScrambleB);
  return v ^ hn::ShiftRight<16>(v);
}

}  // namespace fw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
