// The one renderer of the viewport, the command line and thumbnails.
#pragma once

#include "render/passes/data_pass.h"
#include "render/passes/pixel_pass.h"
#include "render/passes/resolve_pass.h"
#include "render/passes/shadow_pass.h"
#include "render/passes/toon_pass.h"

namespace fw {

enum class DebugView : uint8_t { kNone, kOverdraw, kOutlines, kGasFuel, kGasHeat, kGasSoot, kGasVelocity };
inline constexpr std::array kDebugViewNames{"final",    "overdraw", "outlines",    "gas-fuel",
                                            "gas-heat", "gas-soot", "gas-velocity"};

struct RenderOptions {
  ivec2 size{0};
  Output output = Output::kOverBackdrop;
  bool draft = false;  ///< Quicker: the edges of bodies are jagged, and what is soft anyway takes fewer samples.
  DebugView debug = DebugView::kNone;
  std::optional<View> view;  ///< In place of the preset's camera.
  GLuint host_depth = 0;     ///< The depth texture of a host's scene under that view.
  bool floats = false;       ///< In place of bytes.
  Laps* laps = nullptr;
  vec4 map_area{0, 0, 1, 1};       ///< The left, top, width and height of a fire map that fills the screen.
  std::optional<View> later_view;  ///< With `view`, for the frame's `later`.
  bool supersampled = false;       ///< Of a draft: its pixels will be averaged, two by two at least.
  /// Clips go up whole, so that no later picture waits for a frame. No faces are culled: a host's camera may mirror.
  bool in_host = false;
  int many_pixels = 100'000;  ///< From so many on, see `Programs::many_pixels`.
};

class Renderer {
 public:
  /// The result is valid until the next call. It leaves its own framebuffer bound.
  const gl::Target& render(const Frame& frame, const RenderOptions& options);

  /// The same for `Output::kMotion`, `kDepth` and `kHeat`, in whole floats.
  const gl::Target& render_data(const Frame& frame, RenderOptions options, DataPass& data);

  /// The same as `render`, read back. Under alpha 0 a transparent picture has the colour of its edges.
  Image render_image(const Frame& frame, const RenderOptions& options);

  /// Makes the programs that the scene needs without its layers. It is for the time in which their assets load.
  void rehearse(const SceneSettings& scene, RenderOptions options);

  /// How many quads lie over a pixel: the mean and the most.
  vec2 measure_overdraw(const Frame& frame);

 private:
  Pass start(const Frame& frame, const RenderOptions& options);
  void draw_surroundings(Pass& pass, const RenderOptions& options);
  void draw_fire(Pass& pass);
  gl::Target& picture_for(const RenderOptions& options);
  const gl::Texture* draw_hot_air(const Pass& pass, const RenderOptions& options);
  const gl::Target& render_overdraw(const Pass& pass);
  const gl::Target& render_pixel_art(const Frame& frame, const RenderOptions& options);
  const gl::Texture& draw_mirror(const Pass& pass);
  const gl::Texture& smear_mirror(float roughness);
  void draw_solids(Pass& pass, const RenderOptions& options);

  Programs programs_;
  TextureCache textures_;
  FirePass fire_pass_;
  SolidPass solid_pass_;
  ShadowPass shadow_pass_;
  ResolvePass resolve_pass_;
  ToonPass toon_pass_;
  ToonPass mirror_toon_pass_;
  PixelPass pixel_pass_;
  gl::Target fire_{{gl::kRgba16F, gl::kSummed, gl::kDepth}};
  gl::Target solids_{{gl::kRgba16F, gl::kDepth}};
  gl::Target mirror_solids_{{gl::kRgba16F, gl::kDepth}};
  gl::Target mirror_{{gl::kRgba16F}};
  gl::Target smeared_mirror_{{gl::kRgba16F}};
  gl::Target hot_air_{{gl::kR16F}};
  gl::Target no_fire_{{gl::kRgba16F, gl::kR16F}};
  gl::Target art_solids_{{gl::kRgba8}};
  gl::Target art_{{gl::kRgba16F}};
  gl::Target picture_{{gl::kRgba8}};
  gl::Target float_picture_{{gl::kRgba16F}};
  gl::Target read_picture_{{gl::kRgba32F}};  ///< Whole floats are read back without being converted.
};

}  // namespace fw
