#include "render/passes/gas_volume.h"

namespace fw {
namespace {

/// In the fire's own size, at a Fine detail of 1.
constexpr float kGasWarp = 0.085F;

float fire_cells(const GasDraw& draw) { return draw.scale.size / draw.gas->lattice().cell; }

vec3 in_window(const Gas& gas, vec3 point) { return gas.lattice().place_of(point) - vec3(gas.window().low); }

}  // namespace

mat4 cells_to_world(const Gas& gas) {
  mat4 frame = mat3(gas.lattice().cell);
  frame[3] = vec4(gas.lattice().point_at(gas.window().low), 1);
  return frame;
}

float warp_of(const GasDraw& draw) {
  return kGasWarp * draw.look->detail * std::sqrt(draw.look->detail_size) * fire_cells(draw);
}

void GasVolume::find_front(const Pass& pass, const GasDraw& draw) {
  const Gas& gas = *draw.gas;
  const vec3 look(fire_cells(draw), draw.look->feather, draw.look->blue_reach);
  const std::pair wanted(gas.stamp(), std::array{draw.box.low, draw.box.high, look});
  if (std::exchange(front_of_, wanted) == wanted) return;
  front_.resize(atlas_.texels());
  Program program = pass.programs.use("screen.vert", "gas_atlas.glsl gas_front.frag");
  program.set_texture("u_velocity", GL_TEXTURE_2D, cells_of(kVelX));
  program.set_texture("u_offsets", GL_TEXTURE_2D, cells_of(kOffsetX));
  program.set_texture("u_contents", GL_TEXTURE_2D, cells_of(kFuel));
  program.set("u_shape", atlas_.shape()).set("u_fire_size", fire_cells(draw)).set("u_metres", gas.lattice().cell);
  program.set("u_box_low", in_window(gas, draw.box.low)).set("u_box_high", in_window(gas, draw.box.high));
  program.set("u_open_bottom", gas.on_floor() ? 0.0F : 1.0F).set("u_rims", kGasRims);
  program.set("u_feather", draw.look->feather).set("u_blue_reach", draw.look->blue_reach);
  pass.programs.draw_screen();
}

void GasVolume::find_light(const Pass& pass, const GasDraw& draw) {
  constexpr float kLeastMargin = 2;
  const GasAtlas halved(atlas_.cells / 2);
  const Light& fire = pass.frame.lighting.whole;
  light_.resize(halved.texels());
  Program program = pass.programs.use("screen.vert", "daylight.glsl gas_atlas.glsl gas_light.frag",
                                      switch_if(draw.smoke_yield > 0, "SMOKE") + pass.light_switches() +
                                          switch_if(pass.styled && pass.frame.daylight == 0, "DAY"));
  set_daylight(program, pass.frame, pass.shadows);
  program.set("u_cells_to_world", cells_to_world(*draw.gas));
  program.set("u_front", front()).set("u_shape", atlas_.shape()).set("u_light_shape", halved.shape());
  program.set("u_fire_size", fire_cells(draw)).set("u_shadow", draw.look->shadow);
  const float margin = std::max(warp_of(draw) * 0.7F, kLeastMargin);
  program.set("u_margin", margin).set("u_clearance", (pass.draft ? 0.0F : 1.0F) + 0.3F * margin);
  program.set("u_fire_place", vec4(in_window(*draw.gas, fire.position), fire.radius / draw.gas->lattice().cell + 1));
  pass.programs.draw_screen();
}

void GasVolume::prepare(const Pass& pass, const GasDraw& draw) {
  const Gas& gas = *draw.gas;
  atlas_ = GasAtlas(gas.window().size());
  cells_ = gas.grid().textures();
  if (const Volume* cells = gas.grid().in_memory()) {
    if (std::exchange(uploaded_stamp_, gas.stamp()) != gas.stamp()) upload_gas(*cells, uploaded_, texels_);
    for (size_t i = 0; i < kGasTextures; ++i) cells_[i] = uploaded_.texture(i).id();
  }
  ramp_.upload({draw.ramp.size(), 1, 1}, {GL_RGBA16F, GL_RGBA, GL_FLOAT}, draw.ramp.data());
  ramp_.set_sampling(gl::Sampling::kLinear);
  glDisable(GL_BLEND);
  find_front(pass, draw);
  find_light(pass, draw);
}

void GasVolume::bind(Program& program) const {
  program.set("u_front", front_.texture(0)).set("u_carried", front_.texture(1)).set("u_velocity", front_.texture(2));
  program.set("u_light", light_.texture())
      .set("u_light_shape", GasAtlas(atlas_.cells / 2).shape())
      .set("u_ramp", ramp_);
}

}  // namespace fw
