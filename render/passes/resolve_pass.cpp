#include "render/passes/resolve_pass.h"

#include <glm/matrix.hpp>

#include "core/effect/sensor.h"

namespace fw {
namespace {

/// A sky of strength 0.5 shows its own colour.
constexpr float kSkyGain = 2;

/// A small picture has no use for levels that are finer than itself.
Bloom::Spread halation_spread(int height) {
  Bloom::Spread spread{360, 5, 0.7F, true};
  for (; spread.levels > 2 && spread.finest_height > height; --spread.levels) spread.finest_height /= 2;
  return spread;
}

void set_sensor(Program& program, const Sensor& sensor) {
  const mat3 filters = sensor_filters();
  const vec3 gains = sensor_gains(sensor);
  program.set("u_to_sensor", mat3(filters[0] * gains, filters[1] * gains, filters[2] * gains));
  program.set("u_from_sensor", glm::inverse(filters)).set("u_toe", toe_light(sensor));
  program.set("u_saturation", sensor.saturation).set("u_knee", sensor.knee);
}

/// The share of a picture that is seen when it is scaled to fill the frame; Y runs up the frame and down the picture.
vec2 fill_scale(ivec2 picture, float aspect) {
  const float wider = static_cast<float>(picture.x) / static_cast<float>(picture.y) / aspect;
  return wider > 1 ? vec2(1 / wider, -1) : vec2(1, -wider);
}

const char* switch_of(Output output) {
  switch (output) {
    case Output::kOverBackdrop: return "OVER_BACKDROP";
    case Output::kStraight: return "STRAIGHT";
    case Output::kPremultiplied: return "PREMULTIPLIED";
    case Output::kEmitted: return "EMITTED";
    case Output::kEmittedLight: return "LIGHT EMITTED";
    default: return "LIGHT";
  }
}

/// In shares of the picture. The camera's pixels are those of a picture of this height, and stay nearly as fine as
/// those of a larger one.
vec2 video_spread(const Pass& pass) {
  constexpr float kVideoHeight = 540;
  const float most = pass.supersampled ? 2.6F : 1.3F;
  return std::sqrt(pass.frame.scene.sensor.video) * std::min(static_cast<float>(pass.size.y) / kVideoHeight, most) /
         vec2(pass.size);
}

struct Sources {
  ResolvePass::Others others;
  const gl::Target* fire = nullptr;
  const gl::Texture* spill = nullptr;
  const gl::Texture* halo = nullptr;
  float bloom = 0;
};

Program use_resolve_program(const Pass& pass, const Sources& sources, const std::string& switches) {
  const auto [solids, hot_air, cel] = sources.others;
  const gl::Texture* spill = sources.spill;
  const gl::Texture* halo = sources.halo;
  const SceneSettings& scene = pass.frame.scene;
  const bool filmed = scene.tone_map == ToneMap::kCamera;
  const bool graded = scene.tone_map != ToneMap::kNone || scene.exposure != 0 || spill != nullptr;
  const bool sky = scene.backdrop.kind == BackdropKind::kSky;
  Program program = pass.programs.use(
      "screen.vert", "tone_map.glsl sky.glsl resolve.frag",
      switches + switch_if(pass.display_space(), "DISPLAY_SPACE") + switch_if(graded, "GRADED") +
          switch_if(pass.draft && pass.art_pixel == 0, "DRAFT") + switch_if(hot_air != nullptr, "SHIMMER") +
          switch_if(solids != nullptr, "SOLIDS") +
          switch_if(solids != nullptr && solids->size() == pass.size * 2 && pass.is_filmed(), "SOLIDS_BY_QUARTERS") +
          switch_if(spill != nullptr, "BLOOM") + switch_if(halo != nullptr, "HALATION") +
          switch_if(scene.tone_map == ToneMap::kFilm, "FILM") + switch_if(scene.tone_map == ToneMap::kAces, "ACES") +
          switch_if(cel != nullptr, "CEL") + switch_if(filmed, "CAMERA") +
          switch_if(filmed && scene.sensor.knee > 0, "FLATTENS") +
          switch_if(filmed && scene.sensor.saturation != 1, "SATURATES") + switch_if(pass.frame.daylight > 0, "DAY") +
          switch_if(sky, "SKY") + switch_if(scene.backdrop.kind == BackdropKind::kChecker, "CHECKER") +
          switch_if(pass.frame.backdrop != nullptr, "PICTURE") + switch_of(pass.output));
  const float exposure = std::exp2(scene.exposure);
  program.set("u_fire", sources.fire->texture(0)).set("u_emitted", sources.fire->texture(1));
  program.set("u_exposure", exposure).set("u_backdrop_color", to_floats(scene.backdrop.color));
  program.set("u_aspect", pass.view.aspect).set("u_phase", pass.frame.air_phase).set("u_daylight", pass.frame.daylight);
  if (filmed) set_sensor(program, scene.sensor);
  if (solids != nullptr) {
    const bool by_pixel = solids->size() == pass.size && hot_air == nullptr;
    solids->set_sampling(by_pixel ? gl::Sampling::kNearest : gl::Sampling::kLinear);
    program.set("u_solids", *solids);
  }
  if (cel != nullptr) program.set("u_cel", cel->texture(0)).set("u_cel_light", cel->texture(1));
  if (spill != nullptr) program.set("u_bloom", *spill).set("u_bloom_strength", sources.bloom);
  if (halo != nullptr) program.set("u_halation", *halo).set("u_halation_strength", scene.sensor.halation / exposure);
  if (hot_air != nullptr) program.set("u_hot_air", *hot_air).set("u_noise", pass.textures.noise());
  if (sky) {
    set_daylight(program, pass.frame, {});
    program.set("u_zenith", linear_light(scene.sky.color) * (scene.sky.strength * kSkyGain));
    program.set("u_picture_to_world", mat4(glm::inverse(glm::dmat4(pass.view.view_projection))));
  }
  if (pass.frame.backdrop) {
    program.set("u_backdrop", pass.textures.backdrop(pass.frame.backdrop));
    program.set("u_backdrop_scale", fill_scale(pass.frame.backdrop->size(), pass.view.aspect));
  }
  return program;
}

/// Where there is hot air, where there is only fire, and where there is neither.
void draw_by_parts(const Pass& pass, Sources sources) {
  Extent done(pass.view, pass.size);
  const auto draw_out_to = [&](const Extent& extent, const char* switches) {
    use_resolve_program(pass, sources, switches);
    extent.cover(
        pass.size, [&] { pass.programs.draw_screen(); }, &done);
    done = extent;
  };
  Extent extent = done;
  if (sources.others.hot_air != nullptr) {
    extent.add_hot_air(pass.frame);
    draw_out_to(extent, "");
    sources.others.hot_air = nullptr;
  }
  extent.add(*pass.extent);
  draw_out_to(extent, "");
  sources.others.cel = nullptr;
  extent.add_all();
  draw_out_to(extent, "NO_FIRE ");
}

}  // namespace

void ResolvePass::draw(const Pass& pass, const gl::Target& fire, const Others& others, gl::Target& picture) {
  const SceneSettings& scene = pass.frame.scene;
  Sources sources{others, &fire};
  sources.bloom = pass.art_pixel > 0 ? 0 : scene.bloom * (1 - pass.frame.daylight);
  // The blurs filter these, and the picture takes single texels.
  fire.texture().set_sampling(gl::Sampling::kLinear);
  if (others.solids != nullptr) others.solids->set_sampling(gl::Sampling::kLinear);
  if (sources.bloom > 0)
    sources.spill = &bloom_.spill(pass, {144, 6, lerp(0.35F, 0.9F, scene.bloom_radius), false},
                                  others.cel != nullptr ? others.cel->texture(1) : fire.texture(), others.solids);
  if (pass.is_filmed() && scene.sensor.halation > 0)
    sources.halo = &halation_.spill(pass, halation_spread(pass.is_rough() ? pass.size.y / 3 : pass.size.y),
                                    fire.texture(), others.solids);
  fire.texture().set_sampling(gl::Sampling::kNearest);
  pass.lap("bloom");
  glDisable(GL_BLEND);

  const bool as_video = pass.is_filmed() && scene.sensor.video > 0 && !pass.is_rough();
  if (as_video) {
    unfinished_.resize(pass.size);
    use_resolve_program(pass, sources, "UNFINISHED ");
    pass.programs.draw_screen();
  }
  picture.resize(pass.size);
  if (kIsNative && pass.extent != nullptr && !as_video) return draw_by_parts(pass, sources);
  Program program = use_resolve_program(pass, sources, switch_if(as_video, "VIDEO"));
  if (as_video) program.set("u_unfinished", unfinished_.texture()).set("u_video_spread", video_spread(pass));
  pass.programs.draw_screen();
}

}  // namespace fw
