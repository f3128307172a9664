#include "core/gas/solver.h"

#include <optional>

#include "core/base/hash.h"
#include "core/base/noise.h"

namespace fw {
namespace {

/// The fastest rise, in metres a second, that a step is short enough for.
constexpr double kTopSpeed = 3.75;
/// Turns a recipe's viscosity and diffusion into square metres a second.
constexpr double kSpreading = 5e-4;
constexpr int kFar = 1 << 16;

enum Purpose : uint8_t { kPatches, kGusts, kStir };

}  // namespace

GasSolver::GasSolver(const Recipe& recipe, Path path)
    : path_(path), gas_(grid_of(recipe), kGasChannels), curl_(gas_.size(), 4), pressure_(gas_.size()) {
  retune(recipe);
}

void GasSolver::retune(const Recipe& recipe) {
  recipe_ = recipe;
  const double cells = gas_.size().y;
  const double frame_seconds = static_cast<double>(recipe.speed) / recipe.fps;
  steps_per_frame_ = static_cast<int>(std::ceil(frame_seconds * kTopSpeed * cells / 2 - 1e-6));
  dt_ = frame_seconds / steps_per_frame_;
  clock_ = {1, recipe.loop ? recipe.frames * steps_per_frame_ : 0};
  const auto rate = [&](double per_second) { return static_cast<float>(std::min(per_second * dt_, 1.0)); };
  const auto spreading = [&](double amount) {
    return static_cast<float>(std::min(amount * kSpreading * cells * cells * dt_, 0.15));
  };
  const GasSettings& gas = recipe.gas;
  rates_.buoyancy = static_cast<float>(gas.buoyancy * cells * dt_ * dt_);
  rates_.burn = rate(gas.burn_rate);
  rates_.cooling = rate(gas.cooling);
  rates_.heating = rate(gas.cooling * 0.7);
  rates_.expansion = rate(gas.expansion);
  rates_.vorticity = gas.vorticity * 0.25F;
  rates_.viscosity = spreading(gas.viscosity);
  rates_.diffusion = spreading(gas.diffusion);
  rates_.soot = rate(gas.soot);
  rates_.soot_fade = rate(gas.soot_fade);
  rates_.damping = rate(0.6);
  rates_.steadiness = rate(gas.steadiness);
  rates_.noise_relax = rate(5);
  const double rise = (recipe.source.speed + 0.3 * std::sqrt(std::abs(gas.buoyancy))) * dt_;
  const double noise_length = kNoisePeriod * kNoiseStretch * recipe.film.detail_size;
  noise_cycles_per_step_ = clock_.snap(rise / noise_length);
  rates_.noise_rise = static_cast<float>(noise_cycles_per_step_ * noise_length * cells);
  rates_.gusts.resize(gas_.size().y);
}

std::pair<float, int> GasSolver::noise_time(double hertz) const {
  if (!clock_.loops()) return {static_cast<float>(seconds() * hertz), kFar};
  const int period = std::max(nearest_int(hertz * dt_ * clock_.loop_steps), 1);
  return {static_cast<float>(static_cast<double>(step_ % clock_.loop_steps) * period / clock_.loop_steps), period};
}

void GasSolver::feed(Slices slices) {
  const SourceSettings& source = recipe_.source;
  const auto cells = static_cast<float>(gas_.size().y);
  const vec3 center = vec3(gas_.size().x / 2, source.height * cells, gas_.size().z / 2) - 0.5F;
  const vec3 radius = glm::max(vec3(source.size.x, source.size.y, source.size.x * 0.8F) * (cells / 2), 1.3F);
  const ivec3 low = glm::max(ivec3(center - radius), ivec3(0, 0, slices.first));
  const ivec3 high = glm::min(ivec3(center + radius) + 2, ivec3(gas_.size().x, gas_.size().y, slices.end));
  const auto speed_unit = static_cast<float>(cells * dt_);
  const auto grip = static_cast<float>(std::min(dt_ * 90, 1.0));
  // Noise is the dear part, and a flat source needs it only once for each column.
  const bool flat = source.size.y < 3 * source.patch_size;
  for (int z = low.z; z < high.z; ++z) {
    for (int x = low.x; x < high.x; ++x) {
      std::optional<vec4> noise;
      for (int y = low.y; y < high.y; ++y) {
        const ivec3 cell(x, y, z);
        const float inside = smoothstep(1, 0.45F, glm::length((vec3(cell) - center) / radius));
        if (inside == 0) continue;
        if (!noise || !flat) noise = source_noise(vec3(x, z, flat ? 0 : y) / (source.patch_size * cells));
        const float patch = lerp(1, 1.3F * smoothstep(-0.35F, 0.3F, noise->w), source.patchiness);
        const vec3 velocity = (vec3(*noise) * (2 * source.stir) + vec3(0, source.speed, 0)) * speed_unit;
        const auto draw = [&](int channel, float value) {
          gas_.at(channel, cell) = lerp(gas_.at(channel, cell), value, inside * grip);
        };
        for (int axis = 0; axis < 3; ++axis) draw(kVelX + axis, velocity[axis]);
        draw(kFuel, source.fuel * patch);
        draw(kHeat, std::min(patch, 1.0F));
        draw(kSoot, source.smoke * patch);
      }
    }
  }
}

vec4 GasSolver::source_noise(vec3 point) const {
  const auto [time, period] = noise_time(recipe_.source.flicker);
  const auto noise = [&, at = point + vec3(0, 0, time), repeat = ivec3(kFar, kFar, period)](int purpose) {
    return fractal_noise(hash(recipe_.seed, purpose), at, repeat, 2);
  };
  return {noise(kStir), noise(kStir + 1), noise(kStir + 2), noise(kPatches)};
}

void GasSolver::blow() {
  const auto [time, period] = noise_time(2.5);
  const auto cells = static_cast<float>(gas_.size().y);
  const auto strength = static_cast<float>(2 * recipe_.gas.gusts * cells * dt_ * dt_);
  for (size_t y = 0; y < rates_.gusts.size(); ++y) {
    for (int axis = 0; axis < 2; ++axis) {
      const vec3 point(static_cast<float>(y) / cells * 5, axis, time);
      rates_.gusts[y][axis] = strength * value_noise(hash(recipe_.seed, kGusts), point, {kFar, kFar, period});
    }
  }
}

void GasSolver::step(Workers& workers) {
  const Stencils& stencils = path_ == Path::kSimd ? simd_stencils() : plain_stencils();
  const auto over_slices = [&](auto work) {
    workers.split(gas_.size().z, [&](int first, int end) { work(Slices{first, end}); });
  };
  blow();
  if (recipe_.source.duration == 0 || seconds() < recipe_.source.duration) over_slices([&](Slices s) { feed(s); });
  // The step waits on memory, so stages follow each other slice by slice, while a slice is in the cache. The curl of
  // the slices where two threads meet comes first, before either changes the velocity.
  over_slices([&](Slices s) {
    for (const int z : {s.first, s.end - 1}) stencils.curl(gas_, curl_, {z, s.first < s.end ? z + 1 : z});
  });
  over_slices([&](Slices s) {
    for (int z = s.first; z < s.end; ++z) {
      if (z + 2 < s.end) stencils.curl(gas_, curl_, {z + 1, z + 2});
      stencils.react(gas_, curl_, rates_, {z, z + 1});
    }
  });
  const Volume& pressure = pressure_.solve(gas_, rates_.expansion, stencils, workers);
  over_slices([&](Slices s) {
    for (int z = s.first; z < s.end; ++z) {
      stencils.subtract_gradient(gas_, pressure, {z, z + 1});
      stencils.advect_in_slices(gas_, rates_, {z, z + 1});
    }
  });
  workers.split(gas_.size().y, [&](int first, int end) { stencils.advect_in_depth(gas_, rates_, {first, end}); });
  ++step_;
}

void GasSolver::run_frame(Workers& workers) {
  for (int i = 0; i < steps_per_frame_; ++i) step(workers);
}

}  // namespace fw
