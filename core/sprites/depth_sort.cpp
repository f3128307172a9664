#include "core/sprites/depth_sort.h"

#include <array>

#include <numeric>
#include "core/base/hash.h"

namespace fw {
namespace {

constexpr int kDigitBits = 11;
constexpr int kPasses = 3;

/// A whole number that falls as the depth grows.
uint32_t far_first_key(float depth) {
  const uint32_t bits = bits_of(depth + 0.0F);
  return (bits >> 31) != 0 ? bits : ~bits & 0x7FFFFFFFU;
}

size_t digit(uint64_t item, int pass) { return (item >> (32 + pass * kDigitBits)) & ((1U << kDigitBits) - 1); }

}  // namespace

// A radix sort, least significant digit first, of each key with its index below it.
std::span<const uint32_t> DepthSorter::sort(std::span<const float> depths) {
  items_.resize(depths.size());
  spare_.resize(depths.size());
  order_.resize(depths.size());
  std::array<std::array<uint32_t, 1U << kDigitBits>, kPasses> starts{};
  for (size_t i = 0; i < depths.size(); ++i) {
    items_[i] = uint64_t{far_first_key(depths[i])} << 32 | i;
    for (int pass = 0; pass < kPasses; ++pass) ++starts[pass][digit(items_[i], pass)];
  }
  for (auto& counts : starts) std::exclusive_scan(counts.begin(), counts.end(), counts.begin(), 0U);
  for (const uint64_t item : items_) spare_[starts[0][digit(item, 0)]++] = item;
  for (const uint64_t item : spare_) items_[starts[1][digit(item, 1)]++] = item;
  for (const uint64_t item : items_) order_[starts[2][digit(item, 2)]++] = static_cast<uint32_t>(item);
  return order_;
}

}  // namespace fw
