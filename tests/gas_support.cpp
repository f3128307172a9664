#include "tests/gas_support.h"

#include <complex>
#include <nlohmann/json.hpp>
#include <numbers>
#include <numeric>

#include "core/preset/json_text.h"

namespace fw::test {

Preset pool_fire(const std::string& keys, const std::string& scene, const std::string& other_layers) {
  Json layer = parse_json(R"({"type": "gas", "name": "Gas", "resolution": 24, "power": 33,
    "box": {"size": [0.9, 1.35, 0.9], "position": [0, 0.675, 0]}, "emitter": {"shape": "disc", "radius": 0.15}})");
  layer.merge_patch(parse_json("{" + keys + "}"));
  return preset_of(layer.dump() + (other_layers.empty() ? "" : "," + other_layers), scene);
}

void for_gas(const Effect& effect, GasChannel channel, const std::function<void(vec3, float)>& visit, size_t layer) {
  const Gas& gas = effect.gas(layer).gas();
  if (gas.window().empty()) return;
  const Volume cells = gas.grid().read();
  for_each_cell(ivec3(0), cells.size(), [&](ivec3 cell) {
    visit(gas.lattice().point_at(vec3(gas.window().low + cell) + 0.5F), cells.at(channel, cell));
  });
}

double amount_of(const Effect& effect, GasChannel channel, size_t layer) {
  double sum = 0;
  for_gas(
      effect, channel, [&](vec3 /*place*/, float value) { sum += value; }, layer);
  return sum * std::pow(effect.gas(layer).cell_size(), 3);
}

vec3 middle_of(const Effect& effect, GasChannel channel, size_t layer) {
  vec4 sum(0);
  for_gas(
      effect, channel, [&](vec3 place, float value) { sum += vec4(place, 1) * value; }, layer);
  return vec3(sum) / sum.w;
}

Bounds flame_of(const Effect& effect, size_t layer) {
  Bounds flame;
  const float half = effect.gas(layer).cell_size() / 2;
  for_gas(
      effect, kFuel,
      [&](vec3 place, float fuel) {
        if (fuel > kSheetFuel) flame.add(Bounds{place, place}.grown(half));
      },
      layer);
  return flame;
}

Puffing watch(Effect& effect, float width, double seconds) {
  std::vector<double> heights;
  std::vector<double> volumes;
  for (int64_t i = 0; i < effect.clock().steps(seconds); ++i) {
    effect.step();
    heights.push_back(0);
    volumes.push_back(0);
    for_gas(effect, kFuel, [&](vec3 place, float fuel) {
      if (fuel <= kSheetFuel) return;
      heights.back() = std::max<double>(heights.back(), place.y);
      volumes.back() += place.y > width / 4 && place.y < width * 3 / 4 ? 1 : 0;
    });
  }
  std::sort(heights.begin(), heights.end());
  Puffing found{heights[heights.size() / 2] + effect.gas(0).cell_size() / 2};
  const double whole = std::accumulate(volumes.begin(), volumes.end(), 0.0);
  // From two rounds in the whole time to ten a second, whatever the fire's size.
  for (int hundredths = static_cast<int>(200 / seconds); hundredths < 1000; ++hundredths) {
    const double hertz = hundredths / 100.0;
    std::complex<double> sum;
    for (size_t i = 0; i < volumes.size(); ++i) {
      sum += (volumes[i] - whole / static_cast<double>(volumes.size())) *
             std::polar(1.0, 2 * std::numbers::pi * hertz * static_cast<double>(i) * effect.clock().dt());
    }
    if (2 * std::abs(sum) / whole > found.depth) found = {found.height, hertz, 2 * std::abs(sum) / whole};
  }
  return found;
}

}  // namespace fw::test
