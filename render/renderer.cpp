#include "render/renderer.h"

namespace fw {
namespace {

bool has_shimmer(const Frame& frame, const RenderOptions& options) {
  const bool something_behind =
      frame.scene.ground.visible || frame.has_solids() ||
      (options.output == Output::kOverBackdrop && frame.scene.backdrop.kind != BackdropKind::kColor);
  return something_behind && has_hot_air(frame);
}

}  // namespace

const gl::Texture& Renderer::draw_mirror(const Pass& pass) {
  // A fixed height keeps the blur of a rough floor the same at any size of picture.
  const int height = std::min(pass.frame.scene.ground.roughness > 0.1F ? 256 : 1024, pass.size.y);
  Pass mirrored{pass.frame,
                pass.view.mirrored(),
                {std::max(pass.size.x * height / pass.size.y, 1), height},
                programs_,
                textures_};
  mirrored.shadows = pass.shadows;
  mirror_.begin(mirrored.size);
  if (pass.frame.has_solids()) {
    mirror_solids_.begin(mirrored.size);
    solid_pass_.draw(mirrored, nullptr);
    mirrored.solid_depth = &mirror_solids_.texture(1);
    mirror_.copy_from(mirror_solids_);
  }
  fire_pass_.gas().march(mirrored);
  mirror_.resume();
  fire_pass_.draw(mirrored, Shading::kColor);
  mirror_.texture().make_mipmaps();
  mirror_.texture().set_sampling(gl::Sampling::kMipmaps);
  return mirror_.texture();
}

void Renderer::draw_solids(Pass& pass, const RenderOptions& options) {
  constexpr int kLargestSupersampled = 2048;
  const Ground& ground = pass.frame.scene.ground;
  solid_pass_.draw_light_map(pass);
  const gl::Texture* mirror =
      ground.visible && !ground.catcher && ground.reflection > 0 && pass.view.eye.y > 0 ? &draw_mirror(pass) : nullptr;
  Pass own = pass;
  if (!options.draft && pass.frame.has_solids() && std::max(pass.size.x, pass.size.y) <= kLargestSupersampled)
    own.size *= 2;
  solids_.begin(own.size);
  if (options.host_depth != 0) {
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    programs_.use("screen.vert", "host_depth.frag").set_texture("u_depth", GL_TEXTURE_2D, options.host_depth);
    programs_.draw_screen();
  }
  solid_pass_.draw(own, mirror);
  pass.solid_depth = &solids_.texture(1);
  pass.lap("solids");
}

const gl::Target& Renderer::render(const Frame& frame, const RenderOptions& options) {
  const float aspect = static_cast<float>(options.size.x) / static_cast<float>(options.size.y);
  Pass pass{
      frame,       options.view.value_or(View(frame.scene.camera, aspect)), options.size, programs_, textures_, nullptr,
      options.laps};
  pass.map_area = options.map_area;
  pass.draft = options.draft;
  pass.output = options.output;
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_CULL_FACE);
  glDisable(GL_DITHER);
  textures_.trim();
  solid_pass_.pose(frame);
  shadow_pass_.draw_bodies(pass, solid_pass_);
  fire_pass_.prepare(pass);
  if (options.debug == DebugView::kOverdraw) {
    fire_.begin(pass.size);
    fire_pass_.draw(pass, Shading::kOverdraw);
    picture_.begin(pass.size);
    programs_.use("screen.vert", "overdraw.frag").set("u_fire", fire_.texture());
    programs_.draw_screen();
    return picture_;
  }
  shadow_pass_.draw_smoke(pass, fire_pass_);
  if (frame.scene.ground.visible || frame.has_solids() || options.host_depth != 0) draw_solids(pass, options);
  fire_pass_.gas().march(pass);
  if (options.output == Output::kGasMotion) {
    float_picture_.begin(pass.size);
    fire_pass_.gas().compose(pass, true);
    return float_picture_;
  }
  const bool shimmer = has_shimmer(frame, options);
  if (shimmer) {
    Pass coarse = pass;
    coarse.size = glm::max(pass.size / 4, 1);
    coarse.laps = nullptr;
    hot_air_.begin(coarse.size);
    fire_pass_.draw(coarse, Shading::kShimmer);
    pass.lap("shimmer");
  }
  fire_.begin(pass.size);
  pass.tests_depth = pass.solid_depth != nullptr && solids_.size() == pass.size;
  if (pass.tests_depth) fire_.copy_from(solids_, GL_DEPTH_BUFFER_BIT);
  pass.lap("clear");
  solid_pass_.draw_catcher(pass);
  fire_pass_.draw(pass, Shading::kColor);
  gl::Target& picture = options.floats ? float_picture_ : picture_;
  resolve_pass_.draw(pass, fire_, pass.solid_depth != nullptr ? &solids_.texture() : nullptr,
                     shimmer ? &hot_air_.texture() : nullptr, picture);
  pass.lap("tone map");
  if (options.debug == DebugView::kOutlines) fire_pass_.draw(pass, Shading::kOutlines);
  if (options.debug >= DebugView::kGasFuel)
    fire_pass_.gas().draw_slices(
        pass, static_cast<GasField>(static_cast<int>(options.debug) - static_cast<int>(DebugView::kGasFuel)));
  return picture;
}

Image Renderer::render_image(const Frame& frame, const RenderOptions& options) {
  Image image = render(frame, options).read();
  if (options.output == Output::kStraight) spread_edge_color(image);
  return image;
}

vec2 Renderer::measure_overdraw(const Frame& frame) {
  render(frame, {.size = glm::max(frame.scene.frame_size / 8, 1), .debug = DebugView::kOverdraw});
  const FloatImage counts = fire_.read_floats();
  vec2 result(0);
  for (const vec4 count : counts.pixels) result = {result.x + count.r, std::max(result.y, count.r)};
  return {result.x / static_cast<float>(counts.pixels.size()), result.y};
}

}  // namespace fw
