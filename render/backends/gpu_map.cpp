#include "render/backends/gpu_map.h"

#include <chrono>

#include "core/base/text.h"

namespace fw {
namespace {

/// No loss takes more than twice 255, so a cell that gathers this much is fully hot.
constexpr int kMostGathered = 767;
constexpr int kBeyondAnySum = 1 << 24;

std::vector<float> least_sums(const GatherRule& rule) {
  std::vector<float> sums;
  for (int heat = 0, low = 0; heat <= kMostGathered + 1; ++heat) {
    for (int high = kBeyondAnySum; low < high;) {
      const int middle = (low + high) / 2;
      // Far past the goal the product would not fit in an int.
      const bool enough = static_cast<float>(middle) * rule.scale > 1e6F || rule.gathered(middle) >= heat;
      if (enough) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    sums.push_back(static_cast<float>(low));
  }
  return sums;
}

void upload_bytes(gl::Texture& texture, const GreyImage& image) {
  if (image.empty()) return;
  texture.upload(image);
  texture.set_sampling(gl::Sampling::kNearest);
}

/// From a step to cells that can be drawn.
double seconds_for_steps(const FireMapSettings& settings, bool on_gpu) {
  constexpr int kSteps = 6;
  FireMap map;
  gl::Texture texture;
  map.configure(settings, {}, {}, 1);
  if (on_gpu) map.set_backend(std::make_unique<GpuMap>());
  auto start = std::chrono::steady_clock::now();
  for (int step = 1; step <= kSteps; ++step) {
    if (step == 3) start = std::chrono::steady_clock::now();  // The first compile shaders.
    map.run_to(step);
    if (!on_gpu) texture.upload(map.heat());
    glFinish();
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

void GpuMap::load(const GreyImage& heat) {
  for (gl::Target& target : heat_) target.begin(heat.size());
  heat_[current_].fill(heat.pixels.data());
}

void GpuMap::set_patterns(const FuelMask& mask, const GreyImage& cooling) {
  masked_ = !mask.fuel.empty();
  obstructed_ = !mask.obstacles.empty();
  upload_bytes(fuel_, mask.fuel);
  upload_bytes(obstacles_, mask.obstacles);
  upload_bytes(cooling_, cooling);
}

void GpuMap::make_table(const MapStep& step) {
  const float wanted = step.classic != nullptr ? -step.classic->divisor : step.gather.scale;
  if (std::exchange(table_for_, wanted) == wanted) return;
  const std::vector<float> values = step.classic != nullptr
                                        ? std::vector<float>(step.classic->table.begin(), step.classic->table.end())
                                        : least_sums(step.gather);
  table_.upload({values.size(), 1, 1}, gl::kR32F, values.data());
  table_.set_sampling(gl::Sampling::kNearest);
}

void GpuMap::set_gather(Program& program, const GatherRule& rule) const {
  std::vector<vec3> taps;
  for (int dy = -Kernel::kReach; dy <= Kernel::kReach; ++dy) {
    for (int dx = -Kernel::kReach; dx <= Kernel::kReach; ++dx) {
      if (rule.kernel.at(dx, dy) != 0) taps.emplace_back(dx, dy, rule.kernel.at(dx, dy));
    }
  }
  program.set("u_taps", taps).set("u_tap_count", static_cast<int>(taps.size()));
  program.set("u_scale", rule.scale).set("u_most_gathered", kMostGathered).set("u_key", static_cast<int>(rule.key));
  program.set("u_wind_cells", rule.wind >> kWindBits).set("u_wind_part", rule.wind & (kWindOne - 1));
  program.set("u_drift", rule.drift).set("u_linger", rule.linger).set("u_decay", rule.decay);
  program.set("u_cooling", rule.cooling).set("u_cooling_offset", rule.cooling_offset).set("u_cooling_map", cooling_);
}

void GpuMap::step(const MapStep& step) {
  const GatherRule& rule = step.gather;
  make_table(step);
  Program program =
      programs_.use("screen.vert", "map_step.frag",
                    step.classic != nullptr
                        ? "CLASSIC"
                        : switch_if(masked_, "MASKED") + switch_if(obstructed_, "OBSTACLES") +
                              switch_if(rule.cooling > 0, "COOLING") + switch_if(rule.wrap_across, "WRAP_ACROSS") +
                              switch_if(rule.wrap_down, "WRAP_DOWN") + switch_if(rule.repeat_bottom, "REPEAT_BOTTOM"));
  program.set("u_heat", heat_[current_].texture())
      .set("u_table", table_)
      .set("u_fuel", fuel_)
      .set("u_obstacles", obstacles_);
  program.set("u_fuel_least", step.fuel.range.x).set("u_fuel_span", step.fuel.range.y - step.fuel.range.x);
  program.set("u_fuel_chance", step.fuel.chance).set("u_fuel_key", static_cast<int>(step.fuel.key));
  if (step.classic == nullptr) set_gather(program, rule);
  current_ = 1 - current_;
  heat_[current_].resume();
  for (const GLenum feature : {GL_BLEND, GL_DITHER, GL_SCISSOR_TEST, GL_CULL_FACE}) glDisable(feature);
  programs_.draw_screen();
}

void GpuMap::read(GreyImage& heat) {
  const Image cells = heat_[current_].read();
  for (int y = 0; y < heat.height; ++y) {
    std::transform(cells.row(y), cells.row(y) + heat.width, heat.row(heat.height - 1 - y), [](Rgba c) { return c.r; });
  }
}

bool has_gpu() {
  const std::string name = lowercase(gl::driver_name());
  constexpr std::array kSoftware{"llvmpipe", "softpipe", "swiftshader", "swrast", "software", "basic render"};
  return std::none_of(kSoftware.begin(), kSoftware.end(),
                      [&](const char* word) { return name.find(word) != std::string::npos; });
}

bool runs_on_gpu(const FireMapSettings& settings, Backend backend) {
  if (backend != Backend::kAuto) return backend == Backend::kGpu;
  return settings.placement == MapPlacement::kScreen && has_gpu() &&
         seconds_for_steps(settings, true) < seconds_for_steps(settings, false);
}

void use_backend(Effect& effect, Backend backend) {
  effect.set_map_backend([backend](const FireMapSettings& settings) {
    return runs_on_gpu(settings, backend) ? std::make_unique<GpuMap>() : nullptr;
  });
}

}  // namespace fw
