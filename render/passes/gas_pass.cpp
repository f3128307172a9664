#include "render/passes/gas_pass.h"

#include <fmt/core.h>
#include <glm/matrix.hpp>

namespace fw {
namespace {

/// In the fire's own size.
constexpr float kLongestStep = 0.03F;
/// In cells.
constexpr Range kSteps(0.35F, 0.7F);
constexpr float kDraftStep = 1;
/// The light of young flame, at a Blue base of 1.
constexpr vec3 kBlueLight(0.003F, 0.014F, 0.05F);
/// Over this range of Detail size, a finer scale of wrinkles comes in.
constexpr Range kRaggedDetail(1, 1.6F);
constexpr float kShimmerPerSize = 8;
/// Beside a sun of 1.
constexpr float kSkyOnStyledSmoke = 0.35F;

constexpr vec4 kWholePicture(-1, -1, 1, 1);

size_t picture_of(const Pass& pass) { return pass.shadow_depths.y > 0 ? 2 : pass.view.is_mirrored ? 1 : 0; }

float rags_of(const GasLook& look) { return smoothstep(kRaggedDetail.x, kRaggedDetail.y, look.detail_size); }

/// In cells, as the fire's `size` is.
float step_through(const GasLook& look, float size) {
  // Where the finest wrinkles meet the sharp edges of tears, the steps would show as beads.
  const float finer = rags_of(look) > 0 ? lerp(1.0F, 0.5F, look.tears) : 1;
  return std::clamp(kLongestStep * size, kSteps.x, kSteps.y) * finer;
}

/// The cells of the window that can show anything.
Bounds shown_cells(const GasDraw& draw) {
  const Gas& gas = *draw.gas;
  const Cells cells = gas.occupied().grown(ivec3(1 + static_cast<int>(warp_of(draw)))).within(gas.window());
  return {cells.low - gas.window().low, cells.end - gas.window().low};
}

/// The lower left and the upper right, from -1 to 1, of where that box lies in the picture.
vec4 corners_of(const Bounds& box, const mat4& to_picture) {
  Bounds seen;
  for (const vec3 corner : box.corners()) {
    const vec4 clip = to_picture * vec4(corner, 1);
    if (clip.w <= 0) return kWholePicture;
    seen.add(vec3(clip) / clip.w);
  }
  return glm::clamp(vec4(vec2(seen.low), vec2(seen.high)), -1.0F, 1.0F);
}

/// Uses a program that includes gas_ray.glsl, for the rays that meet `box`, which is in cells.
Program use_ray_program(const Pass& pass, const GasDraw& draw, const Bounds& box, const char* shader,
                        const std::string& switches) {
  const mat4 to_world = cells_to_world(*draw.gas);
  const glm::dmat4 to_picture = glm::dmat4(pass.view.view_projection) * glm::dmat4(to_world);
  const std::string files = fmt::format("fire_output.glsl daylight.glsl gas_atlas.glsl gas_ray.glsl {}", shader);
  Program program = pass.use_fire_program("part.vert", files.c_str(), switches);
  program.set("u_corners", corners_of(box, to_picture)).set("u_low", box.low).set("u_high", box.high);
  program.set("u_picture_to_cells", mat4(glm::inverse(to_picture))).set("u_cells_to_picture", mat4(to_picture));
  program.set("u_depth_plane", vec4(pass.view.forward * to_world[0].x, pass.view.depth(to_world[3])));
  program.set("u_shape", GasAtlas(draw.gas->window().size()).shape());
  return program;
}

}  // namespace

void GasPass::prepare(const Pass& pass) {
  entries_.clear();
  for (const LayerDraw& layer : pass.frame.layers) {
    if (const auto* draw = std::get_if<GasDraw>(&layer)) entries_.push_back({draw, nullptr});
  }
  volumes_.resize(entries_.size());
  for (size_t i = 0; i < entries_.size(); ++i) {
    volumes_[i].prepare(pass, *entries_[i].draw);
    entries_[i].volume = &volumes_[i];
    pass.lap("gas fields", static_cast<int>(entries_[i].draw->layer));
  }
  std::stable_sort(entries_.begin(), entries_.end(), [&](const Entry& a, const Entry& b) {
    return pass.view.depth(a.draw->source) > pass.view.depth(b.draw->source);
  });
}

float GasPass::shutter_of(const Pass& pass) const {
  return std::max(entries_.back().draw->look->shutter / 1000, pass.frame.scene.shutter());
}

void GasPass::march(const Pass& pass, const Entry& entry) const {
  const GasDraw& draw = *entry.draw;
  const GasLook& look = *draw.look;
  const Lattice& lattice = draw.gas->lattice();
  const float size = draw.scale.size / lattice.cell;
  const float rags = rags_of(look);
  const bool lighting = pass.output == Output::kLighting;
  const bool frozen = draw.lag == 0 && shutter_of(pass) == 0 && !is_data(pass.output);
  const gl::Texture& noise = pass.textures.curls();
  Program program = use_ray_program(pass, draw, shown_cells(draw), "gas_march.frag",
                                    switch_if(draw.smoke_yield > 0, "SMOKE") + switch_if(lighting, "LIGHTING") +
                                        switch_if(rags > 0, "RAGGED") + switch_if(look.tears > 0, "TORN") +
                                        switch_if(frozen, "FROZEN") + switch_if(pass.draft, "DRAFT"));
  set_daylight(program, pass.frame, {});
  entry.volume->bind(program);
  const vec3 noise_scale = 1.0F / (noise_cell(look) * (size * kGasNoisePeriod));
  const vec3 corner = lattice.point_at(draw.gas->window().low) / lattice.cell;
  program.set("u_noise", noise).set("u_noise_scale", noise_scale);
  program.set("u_noise_shift", glm::fract(corner * noise_scale) - vec3(0, draw.noise_phase, 0));
  program.set("u_step", pass.draft || pass.view.is_mirrored ? kDraftStep : step_through(look, size));
  program.set("u_sheet", kSheetThickness * look.sheet * size).set("u_fire_size", size).set("u_warp", warp_of(draw));
  program.set("u_lag", draw.lag).set("u_pace", draw.pace).set("u_fill", look.fill).set("u_streaks", look.streaks);
  program.set("u_detail", std::min(look.detail, 1.5F))
      .set("u_rags", rags)
      .set("u_feather", look.feather)
      .set("u_tears", look.tears)
      .set("u_opacity", look.opacity);
  program.set("u_blue", look.palette.none() ? kBlueLight * look.blue : vec3(0));
  const Light& fire = pass.frame.lighting.whole;
  const float radius = fire.radius + lattice.cell;
  program.set("u_smoke_color", lighting ? vec3(1) : linear_light(look.smoke_color))
      .set("u_smoke_glow", look.smoke_glow * draw.flame)
      .set("u_flame", draw.flame);
  program.set("u_firelight", fire.intensity * (look.lit / (radius * radius * kTau / 2)));
  if (pass.styled) {
    program.set("u_smoke_color", vec3(1)).set("u_firelight", vec3(0)).set("u_blue", vec3(0));
    program.set("u_sun", vec3(1)).set("u_sky_on_smoke", vec3(kSkyOnStyledSmoke));
  }
  pass.programs.draw_quad();
  pass.lap("fill", static_cast<int>(draw.layer));
}

void GasPass::march(Pass& pass) {
  // As far as gas_compose.frag smears.
  constexpr float kSmearRoom = 0.07F;
  if (entries_.empty()) return;
  Picture& picture = pictures_[picture_of(pass)];
  picture.target.begin(pass.size);
  gl::blend_over();
  Bounds shown;
  for (const Entry& entry : entries_) {
    march(pass, entry);
    const vec4 corners =
        corners_of(shown_cells(*entry.draw), pass.view.view_projection * cells_to_world(*entry.draw->gas));
    shown.add(Bounds{{corners.x, corners.y, 0}, {corners.z, corners.w, 0}}.grown(kSmearRoom));
  }
  picture.corners = {vec2(shown.low), vec2(shown.high)};
  pass.gas_depth = &picture.target.texture(1);
  pass.gas_softness = entries_.back().draw->scale.size;
}

void GasPass::compose(const Pass& pass, bool motion) const {
  if (entries_.empty()) return;
  const Picture& picture = pictures_[picture_of(pass)];
  Program program = pass.use_fire_program(
      "part.vert",
      pass.styled ? "fire_output.glsl field_output.glsl gas_field.frag" : "fire_output.glsl gas_compose.frag",
      switch_if(motion, "MOTION") + switch_if(shutter_of(pass) > 0, "SHUTTER") + switch_if(pass.draft, "DRAFT"));
  program.set("u_exposure", std::exp2(pass.frame.scene.exposure));
  program.set("u_corners", picture.corners).set("u_color", picture.target.texture(0));
  program.set("u_emitted", picture.target.texture(1)).set("u_motion", picture.target.texture(2));
  program.set("u_shutter", shutter_of(pass));
  pass.programs.draw_quad();
  pass.lap("gas blur");
}

void GasPass::draw_data(const Pass& pass) const {
  const Picture& picture = pictures_[picture_of(pass)];
  Program program = pass.use_data_program("part.vert", "gas_data.frag", "");
  program.set("u_corners", picture.corners).set("u_color", picture.target.texture(0));
  program.set("u_emitted", picture.target.texture(1)).set("u_motion", picture.target.texture(2));
  pass.programs.draw_quad();
}

void GasPass::draw_shadow(const Pass& pass) const {
  if (entries_.empty()) return;
  const Picture& picture = pictures_[picture_of(pass)];
  Program program = pass.programs.use("part.vert", "smoke_shadow.glsl gas_shadow.frag");
  program.set("u_corners", picture.corners)
      .set("u_color", picture.target.texture(0))
      .set("u_emitted", picture.target.texture(1));
  program.set("u_shadow_depths", pass.shadow_depths).set("u_thickness", pass.gas_softness);
  pass.programs.draw_quad();
}

void GasPass::draw_shimmer(const Pass& pass) const {
  for (const Entry& entry : entries_) {
    const GasDraw& draw = *entry.draw;
    if (draw.look->shimmer == 0) continue;
    use_ray_program(pass, draw, {vec3(0), draw.gas->window().size()}, "gas_shimmer.frag", "")
        .set("u_front", entry.volume->front())
        .set("u_shimmer",
             draw.look->shimmer * draw.look->opacity * kShimmerPerSize * draw.gas->lattice().cell / draw.scale.size);
    pass.programs.draw_quad();
  }
}

void GasPass::draw_slices(const Pass& pass, GasField field) const {
  constexpr std::array kChannels{kFuel, kHeat, kSoot, kVelX};
  const GasChannel channel = kChannels[static_cast<size_t>(field)];
  // Across the axis that the camera most nearly looks along.
  const vec3 along = glm::abs(pass.view.forward);
  const vec3 normal = mat3(1)[along.z == max_of(along) ? 2 : along.x == max_of(along) ? 0 : 1];
  for (const Entry& entry : entries_) {
    const GasDraw& draw = *entry.draw;
    const vec3 size = draw.gas->window().size();
    const vec3 through =
        glm::clamp(transform_point(glm::inverse(cells_to_world(*draw.gas)), draw.source), vec3(0.5F), size - 0.5F);
    const std::array full{2.0F, 1.0F, std::max(draw.smoke_yield, 1.0F), 3 * draw.scale.speed()};
    use_ray_program(pass, draw, {vec3(0), size}, "gas_slice.frag", switch_if(field == GasField::kVelocity, "VELOCITY"))
        .set_texture("u_cells", GL_TEXTURE_2D, entry.volume->cells_of(channel))
        .set("u_slice", vec4(normal, -glm::dot(normal, glm::floor(through) + 0.5F)))
        .set("u_channel", mat3(1)[channel % 3])
        .set("u_full", full[static_cast<size_t>(field)]);
    pass.programs.draw_quad();
  }
}

}  // namespace fw
