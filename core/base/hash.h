// Random values as hashes of their coordinates, and the hash that fingerprints a state.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace fw {

inline constexpr uint32_t kGolden = 0x9E3779B9U;
inline constexpr uint32_t kScrambleA = 0x85EBCA6BU;
inline constexpr uint32_t kScrambleB = 0xC2B2AE35U;

/// A bijection on 32 bits, with the constants of MurmurHash3's finaliser.
constexpr uint32_t scramble(uint32_t x) {
  x = (x ^ (x >> 16)) * kScrambleA;
  x = (x ^ (x >> 13)) * kScrambleB;
  return x ^ (x >> 16);
}

/// A random value that depends on `key` and on each of `parts`, in order.
template <typename... Parts>
constexpr uint32_t hash(uint32_t key, Parts... parts) {
  ((key = scramble(key + (static_cast<uint32_t>(parts) + 1U) * kGolden)), ...);
  return key;
}

constexpr uint32_t hash_text(std::string_view text) {
  uint32_t key = 0;
  for (const char letter : text) key = hash(key, static_cast<uint8_t>(letter));
  return key;
}

/// From 0 up to but not including 1.
constexpr float unit(uint32_t random) { return static_cast<float>(random >> 8) * 0x1p-24F; }

/// From -1 up to but not including 1.
constexpr float signed_unit(uint32_t random) { return unit(random) * 2.0F - 1.0F; }

/// From 0 up to but not including `count`.
constexpr uint32_t below(uint32_t random, uint32_t count) {
  return static_cast<uint32_t>((static_cast<uint64_t>(random) * count) >> 32);
}

inline uint32_t bits_of(float number) {
  uint32_t bits = 0;
  std::memcpy(&bits, &number, sizeof bits);
  return bits;
}

class StateHash {
 public:
  void add(uint64_t word) {
    value_ = (value_ ^ word) * 0x9E3779B97F4A7C15ULL;
    value_ ^= value_ >> 29;
  }
  void add_float(float number) { add(bits_of(number)); }
  uint64_t value() const { return value_; }

 private:
  uint64_t value_ = 0x466C616D65ULL;
};

}  // namespace fw
