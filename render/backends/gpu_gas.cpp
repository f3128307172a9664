#include "render/backends/gpu_gas.h"

namespace fw {
namespace {

/// A fed or a solid cell, as shaders/gas_points.vert takes it.
struct CellPoint {
  vec4 cell{0};
  vec4 values{0};
  vec4 grip{0};
  vec4 unused{0};
};

Program& bind_cells(Program& program, const gl::Target& cells) {
  return program.set("u_velocity", cells.texture(0))
      .set("u_offsets", cells.texture(1))
      .set("u_contents", cells.texture(2));
}

}  // namespace

std::shared_ptr<void> GpuGas::enter() const {
  std::shared_ptr<void> held = shared_->enter ? shared_->enter() : nullptr;
  for (const GLenum feature : {GL_BLEND, GL_DITHER, GL_SCISSOR_TEST, GL_CULL_FACE, GL_DEPTH_TEST}) glDisable(feature);
  return held;
}

Program GpuGas::use(const char* vertex, const char* shader, const char* stage) const {
  const std::string files = fmt::format("gas_atlas.glsl gas_cells.glsl {}", shader);
  Program program = shared_->programs.use(vertex, files.c_str(), stage);
  bind_cells(program, cells_).set("u_shape", GasAtlas(size_).shape());
  return program;
}

void GpuGas::draw(gl::Target& target, const GasAtlas& atlas) const {
  target.resize(atlas.texels());
  shared_->programs.draw_screen();
}

void GpuGas::draw_cells() {
  draw(spare_, GasAtlas(size_));
  std::swap(cells_, spare_);
}

void GpuGas::take_cells(const GpuGas& from, const Reframing& to, vec3 wind) {
  std::vector<Level> levels;
  if (to.size.x > 0) {
    for (const ivec3 size : pressure_levels(to.size)) levels.push_back({GasAtlas(size)});
    const auto copy = [&](const char* stage, gl::Target& target) {
      Program program = from.use("screen.vert", "gas_copy.frag", stage);
      program.set("u_new_shape", levels[0].atlas.shape()).set("u_shift", vec4(to.shift, to.scale)).set("u_wind", wind);
      // WebGL refuses to draw while a sampler is left on the target, even one that is not read.
      program.set("u_pressure", from.size_.x > 0 ? from.levels_[0].pressure.texture() : from.cells_.texture());
      draw(target, levels[0].atlas);
    };
    copy("REFRAME", spare_);
    copy("REFRAME_PRESSURE", levels[0].pressure);
    std::swap(cells_, spare_);
  }
  levels_ = std::move(levels);
  size_ = to.size;
}

std::unique_ptr<GasGrid> GpuGas::clone() const {
  const std::shared_ptr<void> held = enter();
  auto copy = std::make_unique<GpuGas>(shared_);
  copy->take_cells(*this, {size_}, vec3(0));
  return copy;
}

void GpuGas::reframe(const Reframing& to, vec3 wind) {
  const std::shared_ptr<void> held = enter();
  take_cells(*this, to, wind);
}

void GpuGas::load(const Volume& cells) {
  const std::shared_ptr<void> held = enter();
  take_cells(*this, {cells.size()}, vec3(0));
  std::vector<vec4> texels;
  upload_gas(cells, cells_, texels);
}

Volume GpuGas::read() const {
  const std::shared_ptr<void> held = enter();
  return download_gas(cells_, size_);
}

std::array<uint32_t, 3> GpuGas::textures() const {
  return {cells_.texture(0).id(), cells_.texture(1).id(), cells_.texture(2).id()};
}

void GpuGas::upload_drive(const GasStep& step) {
  std::vector<CellPoint> points;
  points.reserve(step.fed.size() + step.solid.size());
  for (const FedCell& fed : step.fed) points.push_back({vec4(fed.cell, 0), vec4(fed.push, fed.amount), vec4(fed.grip)});
  for (const SolidCell& solid : step.solid) points.push_back({vec4(solid.cell, 0), vec4(solid.velocity, 1)});
  points_.upload(points);
  solids_.begin(GasAtlas(size_).texels());
  if (step.solid.empty()) return;
  use("gas_points.vert", "gas_points.frag", "SOLID");
  points_.bind();
  glDrawArrays(GL_POINTS, static_cast<GLint>(step.fed.size()), static_cast<GLsizei>(step.solid.size()));
}

/// A texture cannot be read while it is drawn to, so the fed cells go to the spare one and back.
void GpuGas::feed(const GasStep& step) {
  for (const float seconds : {step.rates.seconds, 0.0F}) {
    use("gas_points.vert", "gas_points.frag", "FEED").set("u_seconds", seconds).set("u_feed", step.rates.feed);
    spare_.resize(GasAtlas(size_).texels());
    points_.bind();
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(step.fed.size()));
    std::swap(cells_, spare_);
  }
}

void GpuGas::react(const GasRates& r) {
  use("screen.vert", "gas_react.frag", "CURL");
  draw(curl_, levels_[0].atlas);
  std::array<vec4, kGustKnots> gusts{};
  std::transform(r.gusts.begin(), r.gusts.end(), gusts.begin(), [](vec2 gust) { return vec4(gust.x, 0, gust.y, 0); });
  Program program = use("screen.vert", "gas_react.frag", "REACT");
  program.set("u_curl", curl_.texture()).set("u_pressure", levels_[0].pressure.texture()).set("u_gusts", gusts);
  program.set("u_seconds", r.seconds).set("u_reach", r.reach).set("u_floor", r.floor ? 1 : 0).set("u_wind", r.wind);
  program.set("u_burn", r.burn).set("u_expansion", r.expansion).set("u_cooling", r.cooling);
  program.set("u_soot", r.soot).set("u_soot_fade", r.soot_fade).set("u_buoyancy", r.buoyancy);
  program.set("u_swirl", r.swirl).set("u_baroclinity", r.baroclinity).set("u_drag", r.drag);
  program.set("u_steadiness", r.steadiness).set("u_noise_relax", r.noise_relax).set("u_noise_rise", r.noise_rise);
  draw_cells();
}

void GpuGas::cycle(size_t depth, bool floor) {
  Level& level = levels_[depth];
  const auto stage = [&](const char* name) {
    Program program = shared_->programs.use("screen.vert", "gas_atlas.glsl gas_cells.glsl gas_pressure.frag", name);
    program.set("u_shape", level.atlas.shape()).set("u_floor", floor ? 1 : 0);
    program.set("u_pressure", level.pressure.texture()).set("u_divergence", level.divergence.texture());
    return program;
  };
  const auto draw_pressure = [&] {
    draw(level.spare, level.atlas);
    std::swap(level.pressure, level.spare);
  };
  const auto smooth = [&](int pairs) {
    for (int i = 0; i < 2 * pairs; ++i) {
      stage("SMOOTH");
      draw_pressure();
    }
  };
  if (depth + 1 == levels_.size()) return smooth(kCoarsestSweeps);
  Level& coarse = levels_[depth + 1];
  smooth(depth == 0 ? 0 : 1);
  stage("RESTRICT").set("u_coarse_shape", coarse.atlas.shape());
  draw(coarse.divergence, coarse.atlas);
  coarse.pressure.begin(coarse.atlas.texels());
  cycle(depth + 1, floor);
  stage("CORRECT").set("u_coarse_shape", coarse.atlas.shape()).set("u_coarse", coarse.pressure.texture());
  draw_pressure();
  smooth(1);
}

void GpuGas::project(const GasRates& rates) {
  Level& finest = levels_[0];
  const auto stage = [&](const char* name, gl::Target& target) {
    Program program = use("screen.vert", "gas_project.frag", name);
    program.set("u_pressure", finest.pressure.texture()).set("u_solids", solids_.texture());
    program.set("u_floor", rates.floor ? 1 : 0)
        .set("u_swelling", rates.burn * rates.expansion)
        .set("u_reach", rates.reach);
    draw(target, finest.atlas);
  };
  stage("DIVERGENCE", finest.divergence);
  cycle(0, rates.floor);
  stage("SUBTRACT", projected_);
}

void GpuGas::advect(const GasRates& rates) {
  bool first = true;
  for (const int axis : {1, 0, 1, 2}) {
    const float share = axis == 1 ? 0.5F : 1.0F;
    Program program = use("screen.vert", "gas_advect.frag", axis == 2 ? "LAST" : "");
    if (std::exchange(first, false)) program.set("u_velocity", projected_.texture(0));
    program.set("u_faces", projected_.texture(1)).set("u_way", mat3(1)[axis]).set("u_solids", solids_.texture());
    program.set("u_rates", vec3(rates.reach, rates.viscosity, rates.diffusion) * share);
    draw_cells();
  }
}

void GpuGas::advance(const GasStep& step, const Parallel& /*parallel*/) {
  const std::shared_ptr<void> held = enter();
  upload_drive(step);
  for (int i = 0; i < step.passes; ++i) {
    if (!step.fed.empty()) feed(step);
    react(step.rates);
    project(step.rates);
    advect(step.rates);
  }
}

void GpuGas::wipe(const GasGrid& other, Wipe wipe) {
  const std::shared_ptr<void> held = enter();
  Program program = use("screen.vert", "gas_copy.frag", "WIPE");
  program.set("u_wipe", vec2(wipe.clear, wipe.whole));
  constexpr std::array kNames{"u_other_velocity", "u_other_offsets", "u_other_contents"};
  for (size_t i = 0; i < kGasTextures; ++i) program.set_texture(kNames[i], GL_TEXTURE_2D, other.textures()[i]);
  draw_cells();
}

void GpuGas::survey(GasThresholds least, std::vector<GasBlock>& blocks, const Parallel& /*parallel*/) {
  blocks.clear();
  if (size_.x == 0) return;
  const std::shared_ptr<void> held = enter();
  const GasAtlas atlas(size_ / kGasBlock);
  use("screen.vert", "gas_survey.frag", "").set("u_block_shape", atlas.shape()).set("u_least", least);
  draw(blocks_, atlas);
  const FloatImage sums = blocks_.read_floats();
  for_each_cell(ivec3(0), atlas.cells, [&](ivec3 block) {
    const ivec2 texel = atlas.texel_of(block);
    const vec4 sum = sums.at(texel.x, sums.height - 1 - texel.y);
    blocks.push_back({sum.x, sum.y, sum.z, sum.w});
  });
}

void use_gas_backend(Effect& effect, Backend backend, std::function<std::shared_ptr<void>()> enter) {
  if (backend == Backend::kCpu || (backend == Backend::kAuto && !has_gpu())) return effect.set_gas_backend({});
  effect.set_gas_backend([shared = std::make_shared<GpuGas::Shared>(GpuGas::Shared{{}, std::move(enter)})] {
    return std::make_unique<GpuGas>(shared);
  });
}

}  // namespace fw
