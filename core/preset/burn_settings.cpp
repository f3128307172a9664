#include "core/preset/burn_settings.h"

namespace fw {

void describe(BurnSettings& s, const BurnKeys& keys, Table& t) {
  t.places(keys[0], "Lit at", s.from,
           "The fire starts at the surface nearest to each point, and spreads. With none, all of it burns.");
  t.number(keys[1], "Spread speed", s.speed, "m/s", {0.01, 3}, {1e-4, 1e4},
           "How fast the front creeps on the level and downwards.")
      .log()
      .when(s.spreads());
  t.number(keys[2], "Burns for", s.duration, "s", {0.1, 30}, {0.01, 86400}, "How long each place burns.")
      .log()
      .when(s.spreads());
  t.number(keys[3], "Climb", s.climb, "x", {0, 6}, {0, 100},
           "Straight up, the front is faster by this many times its speed.")
      .when(s.spreads());
  t.share(keys[4], "Unevenness", s.unevenness, "From a clean front to a ragged one.").when(s.spreads());
  t.number(keys[5], "Lit after", s.start, "s", {0, 10}, {0, 86400}, "When the points are lit.").when(s.spreads());
  t.number(keys[6], "Leaps gaps of", s.leap, "m", {0, 1}, {0, 1e4},
           "Lets the fire cross the air to a part that is this near, as from letter to letter.")
      .zero("none")
      .when(s.spreads());
  for (const std::string_view key : keys) t.fix({key});
}

void describe(CharSettings& s, const CharKeys& keys, Table& t) {
  t.add(keys[0], "Own colours", &s.own_colors,
        "Ahead of the front, show the colours or the texture of the file, if it has any.");
  t.add(keys[1], "Unburnt", &s.unburnt, "The colour ahead of the front, in place of the file's own.");
  t.number(keys[2], "Glowing edge", s.edge, "x", {0, 10}, {0, 1000}, "How brightly the front glows.");
  t.number(keys[3], "Smoulders for", s.smoulder, "s", {0, 30}, {0, 86400},
           "How long embers glow after a place has burnt.");
  t.number(keys[4], "Crumbles after", s.crumble, "s", {0, 30}, {0, 86400},
           "How long after the front a place falls away.")
      .zero("never");
}

}  // namespace fw
