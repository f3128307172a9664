#include "core/firemap/firemap.h"

#include <cstring>

namespace fw {
namespace {

enum Purpose : uint8_t { kFuel, kCells, kCooling };

GreyImage stretched(const GreyImage& heat, ivec2 size) {
  GreyImage result(size);
  for (int y = 0; y < size.y && !heat.empty(); ++y) {
    for (int x = 0; x < size.x; ++x) result.at(x, y) = heat.at(x * heat.width / size.x, y * heat.height / size.y);
  }
  return result;
}

}  // namespace

bool is_classic(const FireMapSettings& s) {
  return s.kernel == kClassicKernel && s.source.from == FuelSource::kBottom && s.source.chance == 100 && s.wind == 0 &&
         s.drift == 0 && s.linger == 0 && s.decay == 0 && s.cooling.amount == 0 && s.edges == Edges::kWrap;
}

void FireMap::configure(const FireMapSettings& settings, std::shared_ptr<const Image> mask_picture, Clock clock,
                        uint32_t key) {
  const bool resized = settings.size != heat_.size();
  if (resized) heat_ = stretched(heat_, settings.size);
  if (resized || settings.source != settings_.source || mask_picture != mask_picture_) {
    mask_ = fuel_mask(settings.source, settings.size, mask_picture.get());
  }
  if (resized || settings.cooling.size != settings_.cooling.size ||
      settings.cooling.scroll != settings_.cooling.scroll || clock != clock_ || key != key_) {
    cooling_ = {};
  }
  if (settings.cooling.amount > 0 && cooling_.spots.empty()) {
    cooling_ = CoolingMap(settings.cooling, settings.size.x, clock, hash(key, kCooling));
  }
  if (resized) scratch_ = {};
  if (!is_classic(settings) && scratch_.previous.empty()) scratch_ = GatherScratch(settings.size);
  division_ = ClassicDivision(settings.oxygen);
  settings_ = settings;
  mask_picture_ = std::move(mask_picture);
  clock_ = clock;
  key_ = key;
}

void FireMap::reset() {
  std::fill(heat_.pixels.begin(), heat_.pixels.end(), 0);
  step_ = 0;
}

GatherRule FireMap::gather_rule(int64_t step, uint32_t key) const {
  const FireMapSettings& s = settings_;
  GatherRule rule;
  rule.kernel = s.kernel;
  rule.scale = 256.0F / kWindOne / (static_cast<float>(s.kernel.total()) * (4.0F + s.oxygen) / 4.0F);
  rule.wind = nearest_int(s.wind * kWindOne);
  rule.drift = s.drift;
  rule.linger = nearest_int(s.linger * 2.56);
  rule.decay = nearest_int(s.decay * 256);
  rule.cooling = nearest_int(s.cooling.amount * 256);
  if (rule.cooling > 0) {
    rule.cooling_map = &cooling_.spots;
    rule.cooling_offset = nearest_int(clock_.phase(step, cooling_.hertz) * cooling_.spots.height);
  }
  rule.repeat_bottom = s.source.from == FuelSource::kBottom;
  rule.wrap_across = s.edges == Edges::kWrap;
  rule.wrap_down = rule.wrap_across && !rule.repeat_bottom;
  rule.key = key;
  return rule;
}

void FireMap::advance(GreyImage& heat, int64_t step) {
  const int64_t local = clock_.local(step);
  const uint32_t fuel_key = hash(key_, kFuel, local);
  if (is_classic(settings_)) {
    feed(heat, settings_, mask_, fuel_key);
    path_ == Path::kSimd ? classic_step_simd(heat, division_) : classic_step_plain(heat, settings_.oxygen);
  } else {
    const GatherRule rule = gather_rule(step, hash(key_, kCells, local));
    path_ == Path::kSimd ? gather_step_simd(heat, rule, scratch_) : gather_step_plain(heat, rule);
    feed(heat, settings_, mask_, fuel_key);
  }
}

/// Without negative weights a hotter map stays at least as hot, so every history lies between these two.
bool FireMap::settle(int64_t step, int64_t window, const Progress& progress) {
  GreyImage cold(heat_.size(), 0);
  GreyImage hot(heat_.size(), 255);
  for (int64_t at = step - window + 1; at <= step; ++at) {
    report(progress, 1 - static_cast<double>(step - at) / static_cast<double>(window));
    advance(cold, at);
    advance(hot, at);
    if (at % 16 != 0 || cold != hot) continue;
    heat_ = std::move(cold);
    step_ = at;
    return true;
  }
  return false;
}

void FireMap::run_to(int64_t step, const Progress& progress) {
  if (std::ranges::min(settings_.kernel.taps) >= 0) {
    // Failed tries together cost less than the replay that follows them.
    int64_t window = 512;
    while (4 * window < step - step_ && !settle(step, window, progress)) window *= 2;
  }
  for (const int64_t from = step_; step_ < step;) {
    report(progress, static_cast<double>(step_ - from) / static_cast<double>(step - from));
    advance(heat_, ++step_);
  }
}

uint64_t FireMap::state_hash() const {
  StateHash state;
  state.add(heat_.width);
  state.add(heat_.height);
  for (size_t at = 0; at < heat_.pixels.size(); at += 8) {
    uint64_t word = 0;
    std::memcpy(&word, &heat_.pixels[at], std::min<size_t>(8, heat_.pixels.size() - at));
    state.add(word);
  }
  return state.value();
}

}  // namespace fw
