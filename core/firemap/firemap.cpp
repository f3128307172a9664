#include "core/firemap/firemap.h"

#include <cstring>

#include <utility>
#include "core/base/hash.h"

namespace fw {
namespace {

enum Purpose : uint8_t { kFuel, kCells, kCooling };

GreyImage resized_cells(const GreyImage& heat, ivec2 size) {
  GreyImage result(size);
  for (int y = 0; y < size.y && !heat.empty(); ++y) {
    for (int x = 0; x < size.x; ++x) result.at(x, y) = heat.at(x * heat.width / size.x, y * heat.height / size.y);
  }
  return result;
}

}  // namespace

void FireMap::configure(const FireMapSettings& settings, MapInputs inputs, Clock clock, uint32_t key) {
  const bool resized = settings.size != heat_.size();
  if (resized) {
    replace_heat(resized_cells(heat(), settings.size));
    scratch_ = {};
  }
  if (resized || settings.source != settings_.source || settings.strokes != settings_.strokes ||
      inputs.picture != inputs_.picture || inputs.front != inputs_.front) {
    mask_ = fuel_mask(settings, inputs.front ? nullptr : inputs.picture.get());
    spreading_ = inputs.front ? SpreadingFuel(*inputs.front, mask_.fuel) : SpreadingFuel();
    patterns_sent_ = false;
  }
  if (resized || settings.cooling.size != settings_.cooling.size ||
      settings.cooling.scroll != settings_.cooling.scroll || clock != clock_ || key != key_) {
    cooling_ = {};
  }
  settings_ = settings;
  inputs_ = std::move(inputs);
  clock_ = clock;
  inputs_.tracks.play(&settings_, clock_, step_);
  key_ = key;
  forget_searches();
}

void FireMap::forget_searches() {
  probe_.reset();
  round_ago_ = {};
}

void FireMap::set_controls(const Controls& controls) {
  controls_ = controls;
  forget_searches();
}

void FireMap::set_backend(std::unique_ptr<MapBackend> backend) {
  GreyImage present = heat();
  backend_ = std::move(backend);
  patterns_sent_ = false;
  replace_heat(std::move(present));
}

void FireMap::replace_heat(GreyImage heat) {
  heat_ = std::move(heat);
  heat_is_stale_ = false;
  if (backend_ && !heat_.empty()) backend_->load(heat_);
}

const GreyImage& FireMap::heat() const {
  if (std::exchange(heat_is_stale_, false)) backend_->read(heat_);
  return heat_;
}

void FireMap::reset() {
  replace_heat(GreyImage(heat_.size()));
  forget_searches();
  step_ = 0;
  inputs_.tracks.play(&settings_, clock_, step_);
}

GatherRule FireMap::gather_rule(const MapDrive& drive, int64_t step, uint32_t key) {
  const FireMapSettings& s = settings_;
  GatherRule rule;
  rule.kernel = s.kernel;
  rule.scale = 256.0F / kWindOne / (static_cast<float>(s.kernel.total()) * (4.0F + drive.oxygen) / 4.0F);
  rule.wind = nearest_int(drive.wind * kWindOne);
  rule.drift = drive.drift;
  rule.linger = nearest_int(s.linger * 2.56);
  rule.decay = nearest_int(drive.decay * 256);
  rule.cooling = nearest_int(drive.cooling * 256);
  if (rule.cooling > 0) {
    if (cooling_.spots.empty()) {
      cooling_ = CoolingMap(s.cooling, s.size.x, clock_, hash(key_, kCooling));
      patterns_sent_ = false;
    }
    rule.cooling_map = &cooling_.spots;
    rule.cooling_offset =
        nearest_int(clock_.phase(step, cooling_.hertz * controls_.values[Control::kSpeed]) * cooling_.spots.height);
  }
  rule.repeat_bottom = s.source.from == FuelSource::kBottom;
  rule.wrap_across = s.edges == Edges::kWrap;
  rule.wrap_down = rule.wrap_across && !rule.repeat_bottom;
  rule.key = key;
  return rule;
}

template <typename Visit>
void FireMap::for_each_update(int64_t step, Visit visit) {
  const int64_t local = clock_.local(step);
  inputs_.tracks.play(&settings_, clock_, step);
  if (spreading_.follow(settings_.source.burn, clock_.seconds(step), mask_.fuel)) patterns_sent_ = false;
  const MapDrive drive(settings_, controls_.at(clock_.seconds(step)));
  const auto updates_through = [&](int64_t steps) {
    return static_cast<int64_t>(static_cast<double>(steps) * drive.pace);
  };
  if (drive.classic && division_.divisor != 4.0F + drive.oxygen) division_ = ClassicDivision(drive.oxygen);
  for (int64_t i = 0; i < updates_through(local) - updates_through(local - 1); ++i) {
    const uint32_t key = i == 0 ? key_ : hash(key_, i);
    const FuelRule fuel{drive.fuel, nearest_int(settings_.source.chance / 100.0 * 65536), hash(key, kFuel, local)};
    visit(drive.classic ? MapStep{&division_, {}, fuel}
                        : MapStep{nullptr, gather_rule(drive, step, hash(key, kCells, local)), fuel});
  }
}

void FireMap::advance(GreyImage& heat, int64_t step) {
  for_each_update(step, [&](const MapStep& update) {
    if (update.classic != nullptr) {
      feed(heat, update.fuel, mask_);
      if (path_ == Path::kSimd) {
        classic_step_simd(heat, division_);
      } else {
        classic_step_plain(heat, division_.divisor);
      }
      return;
    }
    if (scratch_.previous.empty()) scratch_ = GatherScratch(heat.size());
    if (path_ == Path::kSimd) {
      gather_step_simd(heat, update.gather, scratch_);
    } else {
      gather_step_plain(heat, update.gather);
    }
    feed(heat, update.fuel, mask_);
  });
}

void FireMap::advance_backend(int64_t step) {
  for_each_update(step, [&](const MapStep& update) {
    if (!std::exchange(patterns_sent_, true)) backend_->set_patterns(mask_, cooling_.spots);
    backend_->step(update);
    heat_is_stale_ = true;
  });
}

/// Without negative weights a hotter map stays at least as hot, so every history lies between a cold and a hot one.
/// Each failed try starts twice as far back; together they cost less than the replay that follows them.
void FireMap::skip_forgotten_past(int64_t goal, const Progress& progress) {
  if (!probe_ || probe_->goal != goal) probe_ = Probe{goal, 256, goal, {}, {}};
  Probe& p = *probe_;
  // On fuel that repeats, the two may stay apart for ever, and finding that a round repeats takes no longer.
  const int64_t longest = std::min<int64_t>((goal - step_) / 8, clock_.loops() ? clock_.loop_steps / 2 : goal);
  while (p.at < goal || p.window < longest) {
    if (p.at == goal) p = {goal, p.window * 2, goal - p.window * 2, GreyImage(size(), 0), GreyImage(size(), 255)};
    advance(p.cold, ++p.at);
    advance(p.hot, p.at);
    if (p.at % 16 == 0 && p.cold == p.hot) {
      step_ = p.at;
      replace_heat(std::move(p.cold));
      p = {goal, goal, goal, {}, {}};
      return;
    }
    report(progress, 1 - static_cast<double>(goal - p.at) / static_cast<double>(p.window));
  }
}

/// Once a round of a loop ends as it began, so does every later one.
void FireMap::skip_repeated_rounds(int64_t goal) {
  const int64_t round = clock_.loop_steps;
  if (!clock_.loops() || step_ % round != 0 || goal - step_ < round) return;
  if (heat() == round_ago_) step_ += (goal - step_) / round * round;
  round_ago_ = heat();
}

void FireMap::run_to(int64_t step, const Progress& progress) {
  const auto& taps = settings_.kernel.taps;
  if (step - step_ > 1 && *std::min_element(taps.begin(), taps.end()) >= 0) skip_forgotten_past(step, progress);
  while (step_ < step) {
    if (backend_) {
      advance_backend(step_ + 1);
    } else {
      advance(heat_, step_ + 1);
    }
    ++step_;
    skip_repeated_rounds(step);
    report(progress, static_cast<double>(step_) / static_cast<double>(step));
  }
  inputs_.tracks.play(&settings_, clock_, step_);
  forget_searches();
}

size_t FireMap::bytes() const {
  return heat_.pixels.size() + mask_.fuel.pixels.size() + mask_.obstacles.pixels.size() + cooling_.spots.pixels.size() +
         scratch_.previous.pixels.size();
}

uint64_t FireMap::state_hash() const {
  const GreyImage& cells = heat();
  StateHash state;
  state.add(cells.width);
  state.add(cells.height);
  for (size_t at = 0; at < cells.pixels.size(); at += 8) {
    uint64_t word = 0;
    std::memcpy(&word, &cells.pixels[at], std::min<size_t>(8, cells.pixels.size() - at));
    state.add(word);
  }
  return state.value();
}

}  // namespace fw
