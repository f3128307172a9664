#include "render/passes/fire_pass.h"

#include "render/backends/gpu_map.h"

namespace fw {
namespace {

/// The layers drawn in the place of layer `index`: none if an earlier layer's sort group took it along.
std::vector<size_t> group_at(const Frame& frame, size_t index) {
  const int group = std::get<SpriteDraw>(frame.layers[index]).look->sort_group;
  if (group == 0) return {index};
  std::vector<size_t> members;
  for (size_t i = 0; i < frame.layers.size(); ++i) {
    const auto* draw = std::get_if<SpriteDraw>(&frame.layers[i]);
    if (draw != nullptr && draw->look->sort_group == group) members.push_back(i);
  }
  return members[0] == index ? members : std::vector<size_t>();
}

/// Seen from above, an upright sprite would thin to a line, so it tips back as the camera rises.
vec3 upright_axis(const View& view) {
  return glm::normalize(glm::mix(vec3(0, 1, 0), view.up, smoothstep(0.3F, 1.1F, std::abs(view.forward.y))));
}

bool uses_motion(const SpriteDraw& draw) {
  return draw.clip && !draw.clip->motion.empty() && draw.look->clip.blend && draw.look->clip.motion_vectors;
}

std::string color_switches(const SpriteDraw& draw, bool lit) {
  const LookSettings& look = *draw.look;
  return switch_if(uses_motion(draw), "MOTION") +
         switch_if(draw.clip && draw.clip->frames.size() > 1 && look.clip.blend, "BLEND") +
         switch_if(draw.warp > 0, "WARP") + switch_if(draw.detail != nullptr, "DETAIL") +
         switch_if(draw.palette != nullptr, "PALETTE") + switch_if(look.additive < 1, "COVERS") + switch_if(lit, "LIT");
}

void upload_palette(gl::Texture& texture, const Palette& palette) {
  texture.upload({palette.size(), 1, 1}, gl::kRgba8, palette.data());
  texture.set_sampling(gl::Sampling::kLinear);
}

}  // namespace

void FirePass::add_sorted(const Pass& pass, const std::vector<size_t>& layers) {
  const auto draw_of = [&](size_t layer) -> const SpriteDraw& {
    return std::get<SpriteDraw>(pass.frame.layers[layer]);
  };
  // Light adds up to the same in any order.
  if (std::all_of(layers.begin(), layers.end(), [&](size_t layer) { return draw_of(layer).look->additive == 1; })) {
    for (const size_t layer : layers) {
      const std::span<const Sprite> sprites = draw_of(layer).sprites;
      runs_.push_back({layer, ordered_.size(), sprites.size()});
      ordered_.insert(ordered_.end(), sprites.begin(), sprites.end());
    }
    return;
  }
  depths_.clear();
  for (const size_t layer : layers) {
    for (const Sprite& sprite : draw_of(layer).sprites) depths_.push_back(pass.view.depth(sprite.position));
  }
  for (size_t index : sorter_.sort(depths_)) {
    const size_t* layer = layers.data();
    for (; index >= draw_of(*layer).sprites.size(); ++layer) index -= draw_of(*layer).sprites.size();
    if (runs_.empty() || runs_.back().layer != *layer) runs_.push_back({*layer, ordered_.size(), 0});
    ++runs_.back().count;
    ordered_.push_back(draw_of(*layer).sprites[index]);
  }
}

void FirePass::upload_textures(const Frame& frame) {
  constexpr std::array kWholeFrame{vec4(0, 0, 1, 1)};
  textures_.resize(frame.layers.size());
  for (size_t i = 0; i < frame.layers.size(); ++i) {
    LayerTextures& own = textures_[i];
    if (const auto* map = std::get_if<MapDraw>(&frame.layers[i])) {
      if (map->map->backend() == nullptr) own.heat.upload(map->map->heat());
      own.heat.set_sampling(gl::Sampling::kNearest);
      upload_palette(own.palette, *map->palette);
      continue;
    }
    const auto& draw = std::get<SpriteDraw>(frame.layers[i]);
    if (draw.palette != nullptr) upload_palette(own.palette, *draw.palette);
    if (draw.live != nullptr) own.live.upload({draw.live, 1}, kWholeFrame);
  }
}

void FirePass::prepare(const Pass& pass) {
  runs_.clear();
  ordered_.clear();
  for (size_t i = 0; i < pass.frame.layers.size(); ++i) {
    if (std::holds_alternative<MapDraw>(pass.frame.layers[i])) {
      runs_.push_back({i, 0, 0});
    } else {
      add_sorted(pass, group_at(pass.frame, i));
    }
  }
  pass.lap("sort");
  quads_.upload(ordered_);
  upload_textures(pass.frame);
  pass.lap("upload");
}

Program FirePass::use_sprite_program(const Pass& pass, size_t layer, SpriteShading shading) {
  const auto& draw = std::get<SpriteDraw>(pass.frame.layers[layer]);
  const LookSettings& look = *draw.look;
  const Light& fire = pass.frame.lighting.whole;
  const ClipTextures& clip = draw.clip ? pass.textures.clip(draw.clip) : textures_[layer].live;
  clip.frames.set_sampling(look.clip.filter == Filter::kPixel ? gl::Sampling::kNearest : gl::Sampling::kMipmaps);
  Program program =
      shading == SpriteShading::kColor
          ? pass.use_fire_program("sprite.vert", "fire_output.glsl sprite.frag", color_switches(draw, look.lit > 0))
      : shading == SpriteShading::kShimmer
          ? pass.use_fire_program("sprite.vert", "fire_output.glsl shimmer.frag", "SHIMMER ")
          : pass.use_fire_program("sprite.vert", "sprite_debug.frag",
                                  switch_if(shading == SpriteShading::kOutlines, "OUTLINES"));
  const View& view = pass.view;
  program.set("u_right", view.right).set("u_up", view.up).set("u_upright", upright_axis(view));
  program.set("u_facing", static_cast<int>(look.facing)).set("u_pivot", draw.pivot);
  program.set("u_content", clip.content).set("u_content_margin", draw.warp);
  program.set("u_pixel_size", view.height_at_one_metre / static_cast<float>(pass.size.y));
  program.set("u_lit", look.lit)
      .set("u_light_place", vec4(fire.position, fire.radius))
      .set("u_light_color", fire.intensity);
  program.set("u_frames", clip.frames).set("u_palette", textures_[layer].palette);
  program.set("u_additive", look.additive).set("u_highlights", std::min(look.highlights, 0.97F));
  program.set("u_overexposed", glm::mix(vec3(1), draw.hue, saturate(look.highlights * 1.25F)));
  program.set("u_softness", std::max(look.softness, 1e-5F)).set("u_bias", look.bias).set("u_shimmer", look.shimmer);
  if (uses_motion(draw)) program.set("u_motion", clip.motion).set("u_motion_scale", draw.clip->info.motion_scale);
  if (draw.warp > 0) {
    program.set("u_noise", pass.textures.noise()).set("u_warp", vec3(draw.warp, look.warp.scale, draw.warp_phase));
  }
  if (draw.detail) {
    program.set("u_detail", pass.textures.picture(draw.detail, gl::Edge::kRepeat));
    program.set("u_detail_terms", vec3(look.detail.amount, look.detail.scale, draw.detail_phase));
    program.set("u_detail_blend", static_cast<int>(look.detail.blend));
  }
  return program;
}

void FirePass::draw_map(const Pass& pass, size_t layer) {
  const auto& draw = std::get<MapDraw>(pass.frame.layers[layer]);
  const FireMapSettings& map = *draw.settings;
  const bool card = map.placement == MapPlacement::kCard;
  if (!card && pass.view.is_mirrored) return;
  Pass own = pass;
  if (!card) own.solid_depth = nullptr;
  Program program = own.use_fire_program("firemap.vert", "fire_output.glsl firemap.frag",
                                         switch_if(map.filter == Filter::kPixel, "PIXELS"));
  if (card) {
    const vec3 across = map.card.face_camera ? pass.view.right * map.card.size.x : draw.across;
    program.set("u_corner", draw.position - across / 2.0F).set("u_across", across);
    program.set("u_upwards", vec3(0, map.card.size.y, 0));
  } else {
    const vec4 area = pass.map_area * 2.0F;
    program.set("u_view_projection", mat4(1)).set("u_corner", vec3(area.x - 1, 1 - area.y - area.w, 0));
    program.set("u_across", vec3(area.z, 0, 0)).set("u_upwards", vec3(0, area.w, 0));
  }
  const auto* on_gpu = static_cast<const GpuMap*>(draw.map->backend());
  program.set("u_heat", on_gpu != nullptr ? on_gpu->texture() : textures_[layer].heat)
      .set("u_palette", textures_[layer].palette);
  program.set("u_opacity", map.opacity).set("u_brightness", map.brightness).set("u_additive", map.additive);
  pass.programs.draw_quad();
  pass.lap("fill", static_cast<int>(draw.layer));
}

void FirePass::draw(const Pass& pass, SpriteShading shading) {
  gl::blend_over();
  glDepthMask(GL_FALSE);
  for (const Run& run : runs_) {
    const auto* sprites = std::get_if<SpriteDraw>(&pass.frame.layers[run.layer]);
    if (sprites == nullptr && shading == SpriteShading::kColor) draw_map(pass, run.layer);
    if (sprites == nullptr || run.count == 0 || (shading == SpriteShading::kShimmer && sprites->look->shimmer == 0))
      continue;
    // Smoke hardly shows in a reflection, and costs the most to draw.
    if (pass.view.is_mirrored && sprites->look->additive == 0 && sprites->look->light == 0) continue;
    if (pass.tests_depth && shading == SpriteShading::kColor) glEnable(GL_DEPTH_TEST);
    quads_.draw(use_sprite_program(pass, run.layer, shading), run.first, run.count);
    glDisable(GL_DEPTH_TEST);
    pass.lap("fill", static_cast<int>(sprites->layer));
  }
  glDepthMask(GL_TRUE);
}

}  // namespace fw
