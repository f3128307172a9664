#include "ui/document/gas_preview.h"

namespace fw {

void GasPreview::adapt(Effect& effect) {
  // Gas may take this share of the time that it plays for. With fewer cells than these, it would be no guide.
  constexpr double kShareOfTime = 0.7;
  constexpr int64_t kFewestCells = 100'000;
  constexpr int kSamples = 12;
  constexpr double kHopeless = 8;
  double milliseconds = 0;
  int64_t cells = 0;
  for (size_t i = 0; i < effect.layers().size() && !full_; ++i) {
    const auto* gas = std::get_if<GasLayer>(&effect.layers()[i]);
    if (gas == nullptr || !effect.preset().layers[i].visible || gas->gas().window().empty()) continue;
    milliseconds += effect.layer_milliseconds()[i];
    cells = std::max(cells, cell_count(grid_of(gas->settings().box.size, gas->resolution())));
  }
  if (cells == 0) return;
  milliseconds_ += milliseconds;
  const double load = milliseconds_ / ++samples_ / (1000 * effect.clock().dt() * kShareOfTime);
  if (samples_ < kSamples && load < kHopeless) return;
  milliseconds_ = 0;
  samples_ = 0;
  // Finer cells take more passes too.
  const auto fitting = static_cast<int64_t>(static_cast<double>(cells) / std::pow(std::max(load, 0.1), 0.75));
  if (load > 1.5 && cells > kFewestCells) {
    too_many_ = cells;
    effect.limit_gas(std::max(fitting, kFewestCells));
  } else if (const int64_t more = std::min(fitting, too_many_ - 1); load < 0.5 && more > effect.gas_limit()) {
    effect.limit_gas(more);
  }
}

void GasPreview::set_full(bool full, Effect& effect) {
  *this = {};
  full_ = full;
  effect.limit_gas(full ? kMaxGasCells : kFirstCells);
}

}  // namespace fw
