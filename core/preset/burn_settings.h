// A fire that starts at some points of a surface, and spreads over it.
#pragma once

#include <array>

#include "core/preset/param.h"

namespace fw {

struct BurnSettings {
  Places from;
  float speed = 0.2F;
  float duration = 3;
  float climb = 1;
  float unevenness = 0.4F;
  float start = 0;
  float leap = 0;

  bool spreads() const { return !from.empty(); }
  /// The seconds since the front came to a place that lies `way` level metres along its way; below 0 until it does.
  float burnt_for(float way, float seconds) const { return seconds - start - way / speed; }
  bool operator==(const BurnSettings&) const = default;
};

/// How a surface looks before, at and behind the front.
struct CharSettings {
  bool own_colors = true;
  Rgb unburnt = rgb(0xB08A5C);
  float edge = 3;
  float smoulder = 6;
  float crumble = 0;

  bool operator==(const CharSettings&) const = default;
};

/// The keys of the rows, which tables do not own, in the order of the members.
using BurnKeys = std::array<std::string_view, 7>;
using CharKeys = std::array<std::string_view, 5>;

void describe(BurnSettings& burn, const BurnKeys& keys, Table& table);
void describe(CharSettings& look, const CharKeys& keys, Table& table);

}  // namespace fw
