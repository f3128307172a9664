#include "render/passes/resolve_pass.h"

#include <glm/matrix.hpp>

namespace fw {
namespace {

/// The toe's light at its full strength.
constexpr float kDeepestToe = 0.06F;
/// What the fullest tint takes from green, or gives it.
constexpr float kTintStops = 0.5F;
/// A sky of strength 0.5 shows its own colour.
constexpr float kSkyGain = 2;

/// A small picture has no use for levels that are finer than itself.
Bloom::Spread halation_spread(int height) {
  Bloom::Spread spread{360, 5, 0.7F, true};
  for (; spread.levels > 2 && spread.finest_height > height; --spread.levels) spread.finest_height /= 2;
  return spread;
}

/// What each of a sensor's three filters takes of red, green and blue. Each row sums to 1, so that grey stays grey.
mat3 sensor_filters() { return glm::transpose(mat3(0.8F, 0.17F, 0.03F, 0.1F, 0.8F, 0.1F, 0.045F, 0.155F, 0.8F)); }

void set_sensor(Program& program, const Sensor& sensor) {
  const mat3 filters = sensor_filters();
  vec3 gains = filters * black_body(Sensor().white_balance) / (filters * black_body(sensor.white_balance));
  gains /= gains.g;
  gains.g = std::exp2(-kTintStops * sensor.tint);
  program.set("u_to_sensor", mat3(filters[0] * gains, filters[1] * gains, filters[2] * gains));
  program.set("u_from_sensor", glm::inverse(filters)).set("u_toe", sensor.toe * kDeepestToe);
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

}  // namespace

void ResolvePass::draw(const Pass& pass, const gl::Target& fire, const Others& others, gl::Target& picture) {
  const auto [solids, hot_air, cel] = others;
  const SceneSettings& scene = pass.frame.scene;
  const bool filmed = scene.tone_map == ToneMap::kCamera;
  const float bloom = pass.art_pixel > 0 ? 0 : scene.bloom * (1 - pass.frame.daylight);
  const float halation = pass.is_filmed() ? scene.sensor.halation : 0;
  const gl::Texture* spill = bloom > 0 ? &bloom_.spill(pass, {144, 6, lerp(0.35F, 0.9F, scene.bloom_radius), false},
                                                       cel != nullptr ? cel->texture(1) : fire.texture(), solids)
                                       : nullptr;
  const gl::Texture* halo =
      halation > 0 ? &halation_.spill(pass, halation_spread(pass.is_rough() ? pass.size.y / 3 : pass.size.y),
                                      fire.texture(), solids)
                   : nullptr;
  const bool graded = scene.tone_map != ToneMap::kNone || scene.exposure != 0 || spill != nullptr;
  const bool sky = scene.backdrop.kind == BackdropKind::kSky;
  pass.lap("bloom");
  picture.resize(pass.size);
  glDisable(GL_BLEND);
  Program program = pass.programs.use(
      "screen.vert", "tone_map.glsl sky.glsl resolve.frag",
      switch_if(pass.display_space(), "DISPLAY_SPACE") + switch_if(graded, "GRADED") +
          switch_if(pass.draft && pass.art_pixel == 0, "DRAFT") + switch_if(hot_air != nullptr, "SHIMMER") +
          switch_if(solids != nullptr, "SOLIDS") +
          switch_if(solids != nullptr && solids->size() == pass.size && hot_air == nullptr, "SOLIDS_BY_PIXEL") +
          switch_if(solids != nullptr && solids->size() == pass.size * 2 && pass.is_filmed(), "SOLIDS_BY_QUARTERS") +
          switch_if(spill != nullptr, "BLOOM") + switch_if(halo != nullptr, "HALATION") +
          switch_if(scene.tone_map == ToneMap::kFilm, "FILM") + switch_if(scene.tone_map == ToneMap::kAces, "ACES") +
          switch_if(cel != nullptr, "CEL") + switch_if(filmed, "CAMERA") +
          switch_if(filmed && scene.sensor.knee > 0, "FLATTENS") +
          switch_if(filmed && scene.sensor.saturation != 1, "SATURATES") + switch_if(pass.frame.daylight > 0, "DAY") +
          switch_if(sky, "SKY") + switch_if(scene.backdrop.kind == BackdropKind::kChecker, "CHECKER") +
          switch_if(pass.frame.backdrop != nullptr, "PICTURE") + switch_of(pass.output));
  const float exposure = std::exp2(scene.exposure);
  program.set("u_fire", fire.texture(0)).set("u_emitted", fire.texture(1));
  program.set("u_exposure", exposure).set("u_backdrop_color", to_floats(scene.backdrop.color));
  program.set("u_aspect", pass.view.aspect).set("u_phase", pass.frame.air_phase).set("u_daylight", pass.frame.daylight);
  if (filmed) set_sensor(program, scene.sensor);
  if (solids != nullptr) program.set("u_solids", *solids);
  if (cel != nullptr) program.set("u_cel", cel->texture(0)).set("u_cel_light", cel->texture(1));
  if (spill != nullptr) program.set("u_bloom", *spill).set("u_bloom_strength", bloom);
  if (halo != nullptr) program.set("u_halation", *halo).set("u_halation_strength", halation / exposure);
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
  pass.programs.draw_screen();
}

}  // namespace fw
