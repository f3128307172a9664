#include "core/effect/gas_layer.h"

#include "core/effect/emitter_setup.h"
#include "core/gas/cpu_grid.h"
#include "core/preset/descent.h"
#include "core/preset/simulated.h"

namespace fw {
namespace {

constexpr double kSecondsBetweenCheckpoints = 0.25;
/// In a fire's own seconds: about the time in which a flame renews itself.
constexpr float kSeamSeconds = 3.5F;
/// In a fire's own size and speed, at the most flicker.
constexpr float kBurstScatter = 1.3F;
constexpr float kBurstThrow = 6;
/// In seconds. Smoke that lives longer is blended before it has settled.
constexpr float kLongestLead = 10;

/// Sprites that play other clips feed the same fuel, but it is simpler to count every asset.
bool hold_the_same(const AssetSet& a, const AssetSet& b) {
  return std::equal(a.entries().begin(), a.entries().end(), b.entries().begin(), b.entries().end(),
                    [](const auto& mine, const auto& theirs) { return mine.second.content == theirs.second.content; });
}

}  // namespace

GasLayer::GasLayer(Path path) : path_(path) { state_.emplace(State{Gas(new_grid())}); }

std::unique_ptr<GasGrid> GasLayer::new_grid() const {
  return make_grid_ ? make_grid_() : std::make_unique<CpuGrid>(path_);
}

void GasLayer::configure(const GasSettings& settings, const LayerContext& context) {
  const Preset& preset = context.preset;
  const bool is_new = !simulated_;
  settings_ = settings;
  tracks_ = channels_of(context.layer(), [](Layer& copy) -> GasSettings& { return *copy.gas(); });
  clock_ = context.clock();
  key_ = context.key();
  scale_ = scale_of(context.layer());
  smoke_yield_ = greatest(context.layer().tracks, "smoke", settings.flow.smoke);
  budget_ = kGasHistoryBytes / std::count_if(preset.layers.begin(), preset.layers.end(),
                                             [](const Layer& layer) { return layer.gas() != nullptr; });
  const Layer* owner = shape_owner(preset, context.layer());
  own_body_ = owner != nullptr && owner->body()->collides ? static_cast<int>(owner - preset.layers.data()) : -1;
  set_up_emitter(emitter, Space::kWorld, emitter_key(key_), context);
  state_->carriers.configure(settings.fuel.from, context, path_, state_->step);
  for (SpriteLayer& carrier : state_->carriers.layers) carrier.place(anchor_);
  if (is_new) set_machinery(context.machinery);

  Preset simulated = simulated_part(preset, context.index);
  AssetSet assets = context.assets.only(assets_of(simulated));
  if (is_new || simulated != *simulated_ || !hold_the_same(assets, assets_)) {
    follow_scene(preset);
    simulated_ = std::make_shared<const Preset>(std::move(simulated));
    assets_ = std::move(assets);
  }
  controls_ = preset.controls;
  pose(state_->step);
}

void GasLayer::follow_scene(const Preset& preset) {
  controls_ = preset.controls;
  wind_ = preset.wind;
  const Track* track = find_track(preset.tracks, "wind");
  wind_track_ = track != nullptr ? std::optional(*track) : std::nullopt;
  for (SpriteLayer& carrier : state_->carriers.layers) carrier.follow_scene(preset);
  // A host has changed the values since the preset was last looked at.
  if (simulated_) simulated_ = std::make_shared<const Preset>();
  plan_loop();
  disturb();
}

void GasLayer::plan_loop() {
  if (!clock_.loops()) return;
  const ControlValues& controls = controls_.values;
  const GasScale scale{scale_.size * controls[Control::kSize]};
  const auto steps = [&](float seconds) {
    return clock_.steps(std::min(seconds / controls[Control::kSpeed], kLongestLead));
  };
  seam_steps_ = std::clamp<int64_t>(steps(std::max(kSeamSeconds * scale.seconds(), 2 * settings_.flow.burn_time)), 1,
                                    std::max(clock_.loop_steps / 2, 1));
  loop_start_ = std::max(steps(settling_time(settings_.flow, scale)), state_->carriers.horizon() + seam_steps_) + 1;
  // What happens at certain times must not happen in the seam, if that can be helped.
  const GasFuel& fuel = settings_.fuel;
  if (fuel.burst > 0 || fuel.start > 0 || fuel.duration > 0 || !fuel.from.layer.empty())
    loop_start_ = (loop_start_ + clock_.loop_steps - 1) / clock_.loop_steps * clock_.loop_steps;
}

void GasLayer::disturb() {
  history_.start(std::max<int64_t>(clock_.steps(kSecondsBetweenCheckpoints), 1), budget_);
  disturbed_at_ = state_->step > 0 ? step_ : -1;
  state_->seam_start = nullptr;
  state_->lead_in.reset();
}

void GasLayer::set_machinery(const Machinery& machinery) {
  parallel_ = machinery.parallel;
  limit(machinery.gas_cells);
  set_backend(machinery.make_gas_grid);
}

void GasLayer::limit(int64_t cells) {
  const int before = resolution();
  most_cells_ = cells;
  if (resolution() != before) disturb();
}

void GasLayer::set_backend(const std::function<std::unique_ptr<GasGrid>()>& make) {
  if (!make_grid_ && !make) return;
  make_grid_ = make;
  disturb();
  state_->gas.move_to(new_grid());
}

void GasLayer::set_anchor(const mat4& to) {
  if (std::exchange(anchor_, to) != to) disturb();
  emitter.set_anchor(to);
  scenery_.set_anchor(to);
  for (SpriteLayer& carrier : state_->carriers.layers) carrier.set_anchor(to);
}

void GasLayer::place(const mat4& at) {
  if (state_->step > 0) {
    const vec3 middle = settings_.box.position;
    state_->gas.shift(transform_point(at, middle) - transform_point(emitter.last_anchor(), middle));
  }
  set_anchor(at);
  emitter.arrive();
  for (CollidingBody& body : scenery_.bodies) body.emitter.arrive();
  for (SpriteLayer& carrier : state_->carriers.layers) carrier.place(at);
  pose(state_->step);
}

void GasLayer::set_scenery(const Scenery& whole) {
  scenery_ = settings_.flow.collides ? whole : Scenery();
  for (SpriteLayer& carrier : state_->carriers.layers) carrier.set_scenery(whole);
}

std::vector<Scenery*> GasLayer::sceneries() {
  std::vector<Scenery*> all{&scenery_};
  for (SpriteLayer& carrier : state_->carriers.layers) all.push_back(&carrier.scenery);
  return all;
}

void GasLayer::pose(int64_t step) {
  tracks_.play(&settings_, clock_, step);
  emitter.move_to(step, 0);
}

GasConditions GasLayer::conditions() const {
  const int64_t step = state_->step;
  GasConditions now = conditions_of(settings_, scale_, controls_.at(clock_.seconds(step)),
                                    wind_track_ ? wind_track_->at(clock_, step) : wind_, clock_);
  now.step = step;
  now.key = key_;
  return now;
}

/// The box grows with the flames, from its bottom, by the most that they ever do.
vec3 GasLayer::box_size() const {
  float keyed = 1;
  for (const vec2 key : controls_.keys[static_cast<size_t>(Control::kSize)]) keyed = std::max(keyed, key.y);
  return settings_.box.size * std::max(limit_control(Control::kSize, controls_.values[Control::kSize] * keyed), 1.0F);
}

Bounds GasLayer::box() const {
  const vec3 half = box_size() * 0.5F;
  const vec3 middle =
      transform_point(anchor_, settings_.box.position) + vec3(0, half.y - settings_.box.size.y * 0.5F, 0);
  return {middle - half, middle + half};
}

int GasLayer::resolution() const { return std::max(resolution_within(settings_, most_cells_), kCoarsestGas); }

void GasLayer::advance() {
  State& state = *state_;
  pose(++state.step);
  state.carriers.advance(settings_.fuel.from, lives_);
  scenery_.move_to(clock_, state.step);
  scenery_.list_obstacles({.ground = false}, obstacles_);

  GasInputs inputs{conditions(), box(), box_size(), resolution()};
  const GasConditions& now = inputs.conditions;
  const FuelDue due = fuel_due(settings_.fuel, clock_, state.step, now.seconds);
  // A burst comes all at once, so no later step evens it out.
  const size_t points = static_cast<size_t>(inputs.resolution) * inputs.resolution * (due.burst > 0 ? 4 : 1);
  const float volume = (due.steady + due.burst * now.scale.seconds() / scale_.seconds()) * now.fuel_factor;
  const FuelSupply supply{settings_.fuel,
                          volume * kVolumePerKilojoule,
                          cell_size(),
                          points,
                          now.seconds,
                          hash(key_, clock_.local(state.step)),
                          settings_.flow.collides && own_body_ >= 0};
  fuel_.clear();
  if (volume > 0 && settings_.fuel.from.layer.empty()) add_fuel(emitter, supply, fuel_);
  if (volume > 0) add_fuel(lives_, state.carriers.mean_size() * settings_.fuel.from.size / 2, supply, fuel_);
  if (due.burst > 0 && now.flicker > 0) {
    const float share = now.flicker / (1 + now.flicker);
    scatter(fuel_, kBurstScatter * share * now.scale.size, kBurstThrow * share * now.scale.speed(), supply.key);
  }
  emitter.arrive();

  inputs.fuel = fuel_;
  inputs.bursts = due.burst > 0;
  inputs.obstacles = obstacles_;
  state.gas.step(inputs, scratch_, parallel_);
  ++step_;
  if (clock_.loops()) close_loop(inputs);
  if (keeps_history_ && disturbed_at_ < 0) {
    const size_t bytes = state.gas.bytes() + (state.lead_in ? state.lead_in->bytes() : 0) + state.carriers.bytes();
    history_.offer(state.step, state, bytes + sizeof(State));
  }
}

/// The inputs repeat, so those of this step are also those of the step a round earlier.
void GasLayer::close_loop(const GasInputs& inputs) {
  State& state = *state_;
  const int64_t left = wrap<int64_t>(loop_start_ - state.step, clock_.loop_steps);
  if (state.lead_in) {
    state.lead_in->step(inputs, scratch_, parallel_);
    const Bounds flames = state.seam_start->lattice().bounds_of(state.seam_start->window());
    const Bounds& heights = flames.empty() ? inputs.box : flames;
    if (left > 0) {
      state.gas.wipe_into(*state.lead_in, {heights.low.y, heights.high.y},
                          1 - static_cast<float>(left) / static_cast<float>(seam_steps_), parallel_);
    } else {
      state.gas = *std::exchange(state.lead_in, std::nullopt);
    }
  }
  const int64_t calm = disturbed_at_ < 0 ? state.step : step_ - disturbed_at_;
  if (left == seam_steps_ % clock_.loop_steps && calm >= loop_start_ - seam_steps_) {
    if (state.seam_start) {
      state.lead_in = *state.seam_start;
    } else {
      state.seam_start = std::make_shared<const Gas>(state.gas);
    }
  }
  state.step = folded(state.step);
}

int64_t GasLayer::folded(int64_t step) const {
  return clock_.loops() && step > loop_start_ ? loop_start_ + (step - loop_start_) % clock_.loop_steps : step;
}

const GasLayer::State* GasLayer::start_for(int64_t goal) const {
  const State* saved = history_.before(goal);
  const bool leads_there = disturbed_at_ < 0 && state_->step <= goal;
  return leads_there && (saved == nullptr || saved->step <= state_->step) ? &*state_ : saved;
}

int64_t GasLayer::steps_to(int64_t step) const {
  const State* start = start_for(folded(step));
  return folded(step) - (start != nullptr ? start->step : 0);
}

void GasLayer::restore(const State* from) {
  if (from == &*state_) return;
  if (from != nullptr) {
    state_.emplace(*from);
  } else {
    State start{Gas(new_grid()), std::move(state_->carriers)};
    state_.emplace(std::move(start));
    for (SpriteLayer& carrier : state_->carriers.layers) carrier.reset();
  }
  disturbed_at_ = -1;
  emitter.arrive();
  scenery_.arrive();
  pose(state_->step);
}

void GasLayer::run_to(int64_t step, const Progress& progress) {
  if (std::exchange(rewound_, false) || (disturbed_at_ < 0 && step > step_ + 1)) {
    const int64_t goal = folded(step);
    restore(start_for(goal));
    step_ = step - (goal - state_->step);
  }
  for (const int64_t from = step_; step_ < step;) {
    advance();
    if (step_ < step) report(progress, static_cast<double>(step_ - from) / static_cast<double>(step - from));
  }
}

}  // namespace fw
