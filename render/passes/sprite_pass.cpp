#include "render/passes/sprite_pass.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/sprites/quad_axes.h"
#include "render/passes/later_sprites.h"

namespace fw {
namespace {

/// At 1, undoing the roll-off of a clip's highlights would divide by 0.
constexpr float kMostHighlights = 0.97F;
/// From this much Highlights on, what is overexposed takes the flame's whole hue.
constexpr float kHueFromHighlights = 1.25F;

/// In frames a second.
constexpr float kQuickClip = 20;

bool uses_motion(const SpriteDraw& draw) {
  return draw.clip && !draw.clip->motion.empty() && draw.look->clip.blend && draw.look->clip.motion_vectors;
}

/// Six-way light is not, and smoke that has it shows little else.
bool is_smeared(const SpriteDraw& draw) { return uses_motion(draw) && (has_hdr(draw) || !has_six_way(draw)); }

/// True if its picture changes, and no motion vectors say how.
bool moves_within(const SpriteDraw& draw) {
  return draw.look->drawn.is_flame() || !draw.clip || (draw.clip->frames.size() > 1 && !uses_motion(draw));
}

bool is_drawn(const Pass& pass, const SpriteDraw& draw, Shading shading) {
  const LookSettings& look = *draw.look;
  if (shading == Shading::kShimmer && (look.shimmer == 0 || draw.ribbons)) return false;
  if (shading == Shading::kShadow) return casts_shadow(draw);
  if ((shading == Shading::kField || shading == Shading::kData) && is_soft_glow(draw)) return false;
  // Soft light has no place in pixel art.
  if (pass.styled && shading == Shading::kColor && (!is_soft_glow(draw) || pass.art_pixel > 0)) return false;
  // Smoke hardly shows in a reflection, and costs the most to draw.
  return !pass.view.is_mirrored || look.additive != 0 || look.light != 0;
}

/// Where no collider is drawn, there is nothing to tell a mark where its surface ends.
bool ends_with_surface(const Frame& frame, const SpriteDraw& draw) {
  return draw.look->facing == Facing::kSurface && !draw.ribbons &&
         std::any_of(frame.bodies.begin(), frame.bodies.end(),
                     [](const BodyDraw& body) { return body.is_collider || body.settings.collides; });
}

/// So many sprites among bodies that a draft does well to look for the hidden ones.
bool is_crowd(const Pass& pass, const SpriteDraw& draw) {
  constexpr size_t kCrowd = 2000;
  return pass.is_rough() && pass.tests_depth && !pass.frame.bodies.empty() && !draw.ribbons &&
         draw.sprites.size() >= kCrowd;
}

bool becomes_specks(const Pass& pass, const SpriteDraw& draw) {
  return pass.art_pixel > 0 && draw.role == Role::kSpark && !draw.ribbons;
}

/// What any of the slots' layers needs. Each feature has a value at which it changes nothing, for the others. Software
/// runs both sides of a branch, so it is also told what holds for all.
std::string color_switches(const Pass& pass, std::span<const SpriteBatch> batches) {
  const Frame& frame = pass.frame;
  const auto any = [&](auto needs) {
    return std::any_of(batches.begin(), batches.end(), [&](const SpriteBatch& batch) {
      return std::any_of(batch.slots.begin(), batch.slots.end(),
                         [&](SpriteBatch::Slot slot) { return needs(std::get<SpriteDraw>(frame.layers[slot.layer])); });
    });
  };
  const auto all = [&](auto has) { return !any(std::not_fn(has)); };
  using Draw = const SpriteDraw&;
  return switch_if(any(uses_motion), "MOTION") + switch_if(any(has_hdr), "HDR") +
         switch_if(any(has_six_way), "SIX_WAY") + switch_if(frame.scene.shutter() > 0 && any(is_smeared), "SHUTTER") +
         switch_if(all(has_hdr), "ONLY_HDR") + switch_if(all(has_six_way), "ONLY_SIX_WAY") +
         switch_if(all([](Draw d) { return has_six_way(d) && !has_hdr(d) && !d.clip->six_way_glows; }), "ONLY_SMOKE") +
         switch_if(pass.is_rough(), "ROUGH") + switch_if(pass.output == Output::kLighting, "LIGHTING") +
         (any(takes_daylight) ? shadow_switches(frame, pass.shadows) : "") +
         switch_if(any([](Draw d) { return d.clip && d.clip->frames.size() > 1 && d.look->clip.blend; }), "BLEND") +
         switch_if(pass.is_rough() && all([](Draw d) { return has_six_way(d) && d.frames_per_second >= kQuickClip; }),
                   "QUICK_CLIP") +
         switch_if(any([](Draw d) { return d.warp > 0; }), "WARP") +
         switch_if(all([&](Draw d) { return is_crowd(pass, d); }), "CROWD") +
         switch_if(any([](Draw d) { return d.look->drawn.is_on(); }), "DRAWN") +
         switch_if(any([](Draw d) { return d.look->drawn.is_on() || d.look->erodes(); }), "ERODES") +
         switch_if(any([&](Draw d) { return becomes_specks(pass, d); }), "SPECKS") +
         switch_if(any([](Draw d) { return d.detail != nullptr; }), "DETAIL") +
         switch_if(any([](Draw d) { return d.palette != nullptr; }), "PALETTE") +
         switch_if(any([](Draw d) { return d.look->additive < 1; }), "COVERS") +
         switch_if(any([](Draw d) { return d.look->lit > 0; }), "LIT") +
         switch_if(any([&](Draw d) { return ends_with_surface(frame, d); }), "MARKS");
}

Program use_sprite_program(const Pass& pass, Shading shading, const std::string& slots, const std::string& color) {
  constexpr const char* kVertex = "sprite_slots.glsl sprite.vert";
  const std::string shown =
      "daylight.glsl sprite_slots.glsl sprite_clip.glsl sprite_light.glsl sprite_texel.glsl "
      "sprite_drawn.glsl ";
  switch (shading) {
    case Shading::kColor:
      return pass.use_fire_program(kVertex, ("fire_output.glsl " + shown + "sprite.frag").c_str(), slots + color);
    case Shading::kField:
      return pass.use_fire_program(kVertex,
                                   ("fire_output.glsl " + shown + "field_output.glsl sprite_field.frag").c_str(),
                                   slots + color + "FIELD ");
    case Shading::kData: return pass.use_data_program(kVertex, shown + "sprite_data.frag", slots + color + "FIELD ");
    case Shading::kShadow:
      return pass.use_fire_program(kVertex, "smoke_shadow.glsl sprite_slots.glsl sprite_shadow.frag",
                                   slots + "SHADOW ");
    case Shading::kShimmer:
      return pass.use_fire_program(kVertex, "fire_output.glsl sprite_slots.glsl shimmer.frag", slots + "SHIMMER ");
    default:
      return pass.use_fire_program(kVertex, "sprite_debug.frag",
                                   slots + switch_if(shading == Shading::kOutlines, "OUTLINES"));
  }
}

}  // namespace

void SpritePass::upload(const Pass& pass) {
  const Frame& frame = pass.frame;
  quads_.upload(batches_.sprites());
  live_.resize(frame.layers.size());
  std::vector<Palette> palettes(std::max<size_t>(frame.layers.size(), 1));
  for (size_t i = 0; i < frame.layers.size(); ++i) {
    const auto* draw = std::get_if<SpriteDraw>(&frame.layers[i]);
    if (draw == nullptr) continue;
    if (draw->palette != nullptr) palettes[i] = *draw->palette;
    if (draw->live != nullptr) live_[i].show(*draw->live);
    if (!draw->clip) continue;
    ClipTextures& clip = pass.textures.clip(draw->clip);
    if (pass.in_host) clip.show_all(*draw->clip);
    clip.show(*draw->clip, draw->sprites);
  }
  palettes_.upload({palettes[0].size(), palettes.size(), 1}, gl::kRgba8, palettes.data());
  palettes_.set_sampling(gl::Sampling::kLinear);
  shapes_.upload(frame);
}

void SpritePass::upload_later(const Frame& frame) {
  std::vector<Sprite> sprites = later_sprites(batches_, frame);
  later_.upload(sprites);
}

void SpritePass::set_slot(const Pass& pass, Program& program, size_t slot, size_t slots, size_t layer,
                          Shading shading) {
  const auto set = [&](const char* name, const auto& value) {
    program.set(fmt::format("{}[{}]", name, slot).c_str(), value);
  };
  const auto& draw = std::get<SpriteDraw>(pass.frame.layers[layer]);
  const LookSettings& look = *draw.look;
  const ClipTextures& clip = draw.clip ? pass.textures.clip(draw.clip) : live_[layer];
  clip.frames.set_sampling(look.clip.filter == Filter::kPixel ? gl::Sampling::kNearest : gl::Sampling::kMipmaps);
  set("u_drawn", !is_drawn(pass, draw, shading) ? 0 : pass.view.is_mirrored ? reflected_share(pass, draw) : 1);
  set("u_facing", static_cast<int>(look.facing));
  set("u_pivot", draw.pivot);
  set("u_content", clip.content);
  set("u_warp", vec3(draw.warp, look.warp.scale, draw.warp_phase));
  const float smear = pass.frame.scene.shutter() * draw.frames_per_second;
  set("u_room", draw.warp + (uses_motion(draw) ? smear * draw.clip->info.motion_scale / 2 : 0));
  set("u_bias", draw.bias);
  set("u_shimmer", look.shimmer);
  if (shading == Shading::kShadow) {
    set("u_frames", has_six_way(draw) ? clip.six_way : clip.frames);
    set("u_cover", vec2(1 - look.additive, has_six_way(draw) ? 2 : 1));
  }
  if (shading == Shading::kData) set("u_moves_within", moves_within(draw) ? 1.0F : 0.0F);
  if (shading != Shading::kColor && shading != Shading::kField && shading != Shading::kData) return;

  shapes_.set_slot(program, slot, draw, layer);
  set("u_is_smoke", draw.role == Role::kSmoke ? 1.0F : 0.0F);
  set("u_specks", becomes_specks(pass, draw) ? 1.0F : 0.0F);
  set("u_frames", clip.frames);
  set("u_motion", uses_motion(draw) ? clip.motion : clip.frames);
  set("u_motion_scale", uses_motion(draw) ? draw.clip->info.motion_scale : 0.0F);
  set("u_palette_row",
      draw.palette != nullptr ? (static_cast<float>(layer) + 0.5F) / static_cast<float>(palettes_.size().y) : -1.0F);
  set("u_detail", draw.detail ? pass.textures.picture(draw.detail, gl::Edge::kRepeat) : palettes_);
  set("u_detail_terms", vec3(draw.detail ? look.detail.amount : 0, look.detail.scale, draw.detail_phase));
  set("u_detail_blend", static_cast<int>(look.detail.blend));
  set("u_lit", look.lit);
  set("u_hdr", has_hdr(draw) ? 1.0F : 0.0F);
  set("u_smear", smear);
  set("u_takes_daylight", takes_daylight(draw) ? 1.0F : 0.0F);
  // A glow stands for lit air, which shows only in the dark. What also lights the scene is the fire itself.
  set("u_fade", is_soft_glow(draw) ? 1 - pass.frame.daylight : 1);
  if (slots < kMostSlots) set("u_six_way", has_six_way(draw) ? clip.six_way : clip.frames);
  set("u_smoke", has_six_way(draw) ? vec4(linear_light(draw.clip->info.smoke_color) * smoke_gain(draw), 1) : vec4(0));
  set("u_marks", ends_with_surface(pass.frame, draw) ? 1.0F : 0.0F);
  set("u_additive", look.additive);
  set("u_highlights", std::min(look.highlights, kMostHighlights));
  set("u_overexposed", glm::mix(vec3(1), draw.hue, saturate(look.highlights * kHueFromHighlights)));
  set("u_softness", std::max(look.facing == Facing::kSurface ? 0 : look.softness, 1e-5F));
}

void SpritePass::draw_batch(const Pass& pass, const SpriteBatch& batch, Shading shading, const std::string& switches) {
  const auto draw_of = [&](SpriteBatch::Slot slot) -> const SpriteDraw& {
    return std::get<SpriteDraw>(pass.frame.layers[slot.layer]);
  };
  if (std::none_of(batch.slots.begin(), batch.slots.end(),
                   [&](SpriteBatch::Slot slot) { return is_drawn(pass, draw_of(slot), shading); }))
    return;

  const size_t slots = batch.slots.size() > 2 ? kMostSlots : batch.slots.size();
  Program program = use_sprite_program(pass, shading,
                                       switch_if(slots == 2, "TWO_SLOTS") + switch_if(slots > 2, "FOUR_SLOTS") +
                                           switch_if(draw_of(batch.slots[0]).ribbons, "RIBBONS"),
                                       switches);
  const View& view = pass.view;
  const Light& fire = pass.frame.lighting.whole;
  program.set("u_right", view.level_right)
      .set("u_up", view.level_up)
      .set("u_upright", QuadAxes(view.level_right, view.level_up, view.forward).upright());
  program.set("u_pixel_size", view.height_at_one_metre / static_cast<float>(pass.size.y));
  program.set("u_light_place", vec4(fire.position, fire.radius)).set("u_light_color", fire.intensity);
  program.set("u_palettes", palettes_).set("u_noise", pass.textures.noise());
  program.set("u_shadow_depths", pass.shadow_depths);
  program.set("u_exposure", std::exp2(pass.frame.scene.exposure));
  if (pass.art_pixel > 0) program.set("u_art", vec3(pass.size / pass.art_pixel, pass.art_pixel));
  if (switches.find("DRAWN") != std::string::npos) program.set("u_silhouettes", shapes_.silhouettes());
  if (pass.output == Output::kMotion) program.set("u_later_sprites", later_.values());
  set_daylight(program, pass.frame, pass.shadows);
  // A sampler that is left unset would share its unit with one of another type.
  for (size_t slot = 0; slot < slots; ++slot)
    set_slot(pass, program, slot, slots, batch.slots[slot % batch.slots.size()].layer, shading);

  if (pass.tests_depth && shading == Shading::kColor) glEnable(GL_DEPTH_TEST);
  quads_.draw(program, batch.first, batch.count - (view.is_mirrored ? batch.unreflected : 0));
  glDisable(GL_DEPTH_TEST);
  if (pass.laps == nullptr) return;
  const float milliseconds = pass.laps->take();
  for (const SpriteBatch::Slot slot : batch.slots) {
    pass.laps->add({"fill", static_cast<int>(draw_of(slot).layer),
                    milliseconds * static_cast<float>(slot.count) / static_cast<float>(batch.count)});
  }
}

std::vector<const SpriteDraw*> SpritePass::drawn_at(const Frame& frame, size_t layer) const {
  std::vector<const SpriteDraw*> layers;
  for (const SpriteBatch& batch : batches_.at(layer)) {
    for (const SpriteBatch::Slot slot : batch.slots) {
      const auto* draw = &std::get<SpriteDraw>(frame.layers[slot.layer]);
      if (std::count(layers.begin(), layers.end(), draw) == 0) layers.push_back(draw);
    }
  }
  return layers;
}

void SpritePass::draw(const Pass& pass, size_t layer, Shading shading) {
  const std::vector<SpriteBatch>& batches = batches_.at(layer);
  // Mixed batches share one program, so that a large group does not compile one for each choice of its layers.
  const std::string of_all = color_switches(pass, batches);
  for (const SpriteBatch& batch : batches)
    draw_batch(pass, batch, shading, batch.slots.size() > 1 ? of_all : color_switches(pass, {&batch, 1}));
}

}  // namespace fw
