// What the passes of one picture share.
#pragma once

#include <glm/matrix.hpp>

#include "core/base/target.h"
#include "core/effect/frame.h"
#include "render/gl/programs.h"
#include "render/passes/extent.h"
#include "render/passes/laps.h"
#include "render/passes/shadow_maps.h"
#include "render/passes/texture_cache.h"
#include "render/passes/view.h"

namespace fw {

/// What layers are drawn for. Under a style, `kField` draws their heat and smoke, and `kColor` only what stays soft.
/// `kData` is their motion or their depth.
enum class Shading : uint8_t { kColor, kField, kShimmer, kOverdraw, kOutlines, kShadow, kData };

/// Which part of the sprites and cards is drawn: gas lies between the two.
enum class GasSide : uint8_t { kBoth, kBehind, kInFront };

struct Pass {
  const Frame& frame;
  View view;
  ivec2 size;
  Programs& programs;
  TextureCache& textures;
  const gl::Texture* solid_depth = nullptr;  ///< Null if nothing solid is in the scene.

  Laps* laps = nullptr;
  bool tests_depth = false;  ///< The target holds a copy of that depth, and spares the shading of what is hidden.
  vec4 map_area{0, 0, 1, 1};
  bool draft = false;
  bool supersampled = false;
  bool in_host = false;
  Output output = Output::kOverBackdrop;
  ShadowMaps shadows;
  vec2 shadow_depths{0};  ///< For `Shading::kShadow`, as shaders/smoke_shadow.glsl has them.

  /// Where gas shows, its depth times its presence is in green, and that in blue. Null without any.
  const gl::Texture* gas_depth = nullptr;
  float gas_softness = 0;  ///< The metres over which a sprite passes from behind it to in front.
  GasSide side = GasSide::kBoth;

  const Extent* extent = nullptr;          ///< Of the layers. Null if they may show anywhere.
  const gl::Target* kept_grain = nullptr;  ///< See `KeptGrain`.
  bool keeps_grain = false;

  bool styled = false;
  mat4 later_projection{1};  ///< The view's, in the frame's `later`.
  int art_pixel = 0;         ///< In pixel art, how many of the target's pixels span one of the art.

  /// How many pixels that length spans in the middle of the effect.
  float pixels_in(float metres) const {
    const float depth = std::max((view.view_projection * vec4(frame.focus, 1)).w, 1e-6F);
    return metres * static_cast<float>(size.y) / (view.height_at_one_metre * depth);
  }

  /// A draft that is looked at as it is, in motion.
  bool is_rough() const { return kIsNative && draft && !supersampled && art_pixel == 0; }

  /// Draws the program in use over a target of that size, or at least within so many pixels of the layers.
  void draw_around_layers(ivec2 target, float pixels) const {
    if (!kIsNative || extent == nullptr) return programs.draw_screen();
    extent->grown(pixels).cover(target, [&] { programs.draw_screen(); });
  }

  void lap(const char* stage, int layer = -1) const {
    if (laps != nullptr) laps->lap(stage, layer);
  }
  /// Light for a host has been through no sensor.
  bool is_filmed() const { return frame.scene.tone_map == ToneMap::kCamera && output < Output::kLight && !styled; }
  bool display_space() const { return frame.scene.blend_space == BlendSpace::kDisplay; }

  /// For a program that includes daylight.glsl or fire_shadows.glsl.
  std::string light_switches() const {
    return shadow_switches(frame, shadows) + switch_if(output == Output::kLighting, "LIGHTING") +
           switch_if(output == Output::kBurn, "BURN_MASK");
  }

  /// Uses a program whose fragment stage includes fire_output.glsl, and then data_output.glsl.
  Program use_data_program(const char* vertex, const std::string& fragment, const std::string& switches) const {
    Program program = use_fire_program(vertex, ("fire_output.glsl data_output.glsl " + fragment).c_str(),
                                       switches + switch_if(output == Output::kMotion, "LATER"));
    program.set("u_picture_to_world", mat4(glm::inverse(glm::dmat4(view.view_projection))));
    program.set("u_later_projection", later_projection).set("u_later_seconds", frame.later_seconds);
    program.set("u_picture_size", vec2(size)).set("u_eye_plane", vec4(view.forward, view.depth(vec3(0))));
    return program;
  }

  /// Uses a program whose fragment stage includes fire_output.glsl.
  Program use_fire_program(const char* vertex, const char* fragment, const std::string& switches) const {
    const bool solids = solid_depth != nullptr;
    const bool quarters = solids && solid_depth->size() == size * 2 && !is_rough();
    Program program =
        programs.use(vertex, fragment,
                     switches + switch_if(solids, "SOLIDS") + switch_if(view.is_mirrored, "MIRRORED") +
                         switch_if(side != GasSide::kBoth, "BESIDE_GAS") + switch_if(quarters, "SUPERSAMPLED_SOLIDS") +
                         switch_if(quarters && is_filmed(), "FILMED") +
                         switch_if(display_space() && !view.is_mirrored, "DISPLAY_SPACE"));
    program.set("u_view_projection", view.view_projection).set("u_eye", view.eye).set("u_forward", view.forward);
    if (solids) {
      program.set("u_solid_depth", *solid_depth).set("u_depth_scale", vec2(solid_depth->size()) / vec2(size));
      program.set("u_depth_terms", view.depth_terms);
    }
    if (side != GasSide::kBoth)
      program.set("u_gas_depth", *gas_depth).set("u_gas_side", vec2(side == GasSide::kBehind ? 1 : 0, gas_softness));
    return program;
  }
};

}  // namespace fw
