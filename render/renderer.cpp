#include "render/renderer.h"

namespace fw {
namespace {

/// Up to this height, a pixel of pixel art is the mean of sixteen samples, and above it of four.
constexpr int kTallestFineArt = 160;

/// Data for an engine, and the views that look inside, show the layers as they are.
bool shows_style(const Frame& frame, const RenderOptions& options) {
  return frame.scene.style.is_on() && options.debug == DebugView::kNone && !is_data(options.output);
}

/// That takes programs of its own, which a small picture does not repay.
bool spares_shading(const Pass& pass) {
  constexpr int kSmall = 160;
  return kIsNative && pass.draft && pass.programs.is_flat() && std::max(pass.size.x, pass.size.y) > kSmall;
}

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
  mirrored.styled = pass.styled;
  mirrored.draft = pass.draft;
  mirror_.begin(mirrored.size);
  if (pass.frame.has_solids()) {
    mirror_solids_.begin(mirrored.size);
    solid_pass_.draw(mirrored, nullptr);
    mirrored.solid_depth = &mirror_solids_.texture(1);
    mirror_.copy_from(mirror_solids_);
  }
  fire_pass_.gas().march(mirrored);
  const gl::Target* cel = pass.styled ? &mirror_toon_pass_.draw(mirrored, fire_pass_) : nullptr;
  mirror_.resume();
  fire_pass_.draw(mirrored, Shading::kColor);
  if (cel != nullptr) {
    programs_.use("screen.vert", "compose.frag", "LINEAR").set("u_picture", cel->texture());
    programs_.draw_screen();
  }
  return smear_mirror(pass.frame.scene.ground.roughness);
}

const gl::Texture& Renderer::smear_mirror(float roughness) {
  const float level = 2.5F * roughness;
  const ivec2 size = mirror_.size();
  mirror_.texture().make_mipmaps(std::max(std::min(size.x, size.y) >> nearest_int(level), 1));
  mirror_.texture().set_sampling(gl::Sampling::kMipmaps);
  smeared_mirror_.resize(size);
  glDisable(GL_BLEND);
  Program program = programs_.use("screen.vert", "mirror_smear.frag");
  program.set("u_mirror", mirror_.texture()).set("u_level", level).set("u_spacing", 0.02F * roughness);
  programs_.draw_screen();
  return smeared_mirror_.texture();
}

void Renderer::draw_solids(Pass& pass, const RenderOptions& options) {
  constexpr int kLargestSupersampled = 2048;
  const Ground& ground = pass.frame.scene.ground;
  solid_pass_.draw_light_map(pass);
  pass.lap("firelight");
  const gl::Texture* mirror =
      ground.visible && !ground.catcher && ground.reflection > 0 && pass.view.eye.y > 0 ? &draw_mirror(pass) : nullptr;
  pass.lap("reflection");
  Pass own = pass;
  if (!options.draft && pass.frame.has_solids() && std::max(pass.size.x, pass.size.y) <= kLargestSupersampled)
    own.size *= 2;
  if (spares_shading(pass)) own.kept_grain = solid_pass_.keep_grain(own);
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

Pass Renderer::start(const Frame& frame, const RenderOptions& options) {
  const float aspect = static_cast<float>(options.size.x) / static_cast<float>(options.size.y);
  Pass pass{
      frame,       options.view.value_or(View(frame.scene.camera, aspect)), options.size, programs_, textures_, nullptr,
      options.laps};
  pass.map_area = options.map_area;
  pass.draft = options.draft;
  pass.supersampled = options.supersampled;
  pass.in_host = options.in_host;
  pass.output = options.output;
  pass.styled = shows_style(frame, options);
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_CULL_FACE);
  glDisable(GL_DITHER);
  programs_.many_pixels = options.size.x * options.size.y >= options.many_pixels;
  textures_.trim();
  solid_pass_.pose(frame);
  shadow_pass_.draw_bodies(pass, solid_pass_);
  fire_pass_.prepare(pass);
  return pass;
}

/// All that sprites and cards are drawn against.
void Renderer::draw_surroundings(Pass& pass, const RenderOptions& options) {
  shadow_pass_.draw_smoke(pass, fire_pass_);
  if (pass.frame.scene.ground.visible || pass.frame.has_solids() || options.host_depth != 0) draw_solids(pass, options);
  fire_pass_.gas().march(pass);
}

void Renderer::draw_fire(Pass& pass) {
  fire_.begin(pass.size);
  pass.tests_depth = pass.solid_depth != nullptr && solids_.size() == pass.size;
  if (pass.tests_depth) fire_.copy_from(solids_, GL_DEPTH_BUFFER_BIT);
  pass.lap("clear");
  solid_pass_.draw_catcher(pass);
  fire_pass_.draw(pass, Shading::kColor, &fire_);
}

const gl::Texture* Renderer::draw_hot_air(const Pass& pass, const RenderOptions& options) {
  if (!has_shimmer(pass.frame, options)) return nullptr;
  Pass coarse = pass;
  coarse.size = glm::max(pass.size / 4, 1);
  coarse.laps = nullptr;
  hot_air_.begin(coarse.size);
  fire_pass_.draw(coarse, Shading::kShimmer);
  pass.lap("shimmer");
  return &hot_air_.texture();
}

const gl::Target& Renderer::render_overdraw(const Pass& pass) {
  fire_.begin(pass.size);
  fire_pass_.draw(pass, Shading::kOverdraw);
  picture_.begin(pass.size);
  programs_.use("screen.vert", "overdraw.frag").set("u_fire", fire_.texture());
  programs_.draw_screen();
  return picture_;
}

gl::Target& Renderer::picture_for(const RenderOptions& options) {
  return !options.floats ? picture_ : options.in_host ? float_picture_ : read_picture_;
}

/// The same pixels whatever the picture's size, and whether it is a draft or not.
const gl::Target& Renderer::render_pixel_art(const Frame& frame, const RenderOptions& options) {
  const PixelGrid grid(frame.scene, options.size, options.view, options.map_area);
  const int fineness = frame.scene.style.pixels.size.y <= kTallestFineArt ? 4 : 2;
  RenderOptions fine = options;
  fine.size = grid.size * fineness;
  fine.view = grid.view;
  fine.map_area = grid.map_area;
  fine.draft = true;
  fine.output = Output::kPremultiplied;
  Pass pass = start(frame, fine);
  pass.art_pixel = fineness;
  draw_surroundings(pass, fine);
  draw_fire(pass);
  resolve_pass_.draw(pass, fire_, {pass.solid_depth != nullptr ? &solids_.texture() : nullptr}, art_solids_);
  const gl::Target& cel = pixel_pass_.draw(pass, fire_pass_, art_solids_.texture());

  pass.size = grid.size;
  pass.output = options.output;
  no_fire_.begin(grid.size);
  resolve_pass_.draw(pass, no_fire_, {.cel = &cel}, art_);
  gl::Target& picture = picture_for(options);
  picture.resize(options.size);
  PixelPass::draw_zoomed(pass, grid, art_.texture());
  pass.lap("tone map");
  return picture;
}

const gl::Target& Renderer::render(const Frame& frame, const RenderOptions& options) {
  if (frame.scene.style.is_pixels() && shows_style(frame, options)) return render_pixel_art(frame, options);
  Pass pass = start(frame, options);
  if (options.debug == DebugView::kOverdraw) return render_overdraw(pass);
  draw_surroundings(pass, options);
  if (options.output == Output::kGasMotion) {
    float_picture_.begin(pass.size);
    fire_pass_.gas().compose(pass, true);
    return float_picture_;
  }
  std::optional<Extent> extent;
  if (spares_shading(pass)) {
    extent.emplace(pass.view, pass.size).add_layers(frame);
    pass.extent = &*extent;
  }
  const ResolvePass::Others others{pass.solid_depth != nullptr ? &solids_.texture() : nullptr,
                                   draw_hot_air(pass, options),
                                   pass.styled ? &toon_pass_.draw(pass, fire_pass_) : nullptr};
  if (kIsNative && pass.styled && extent) extent = extent->grown(toon_pass_.reach());
  draw_fire(pass);
  gl::Target& picture = picture_for(options);
  resolve_pass_.draw(pass, fire_, others, picture);
  pass.lap("tone map");
  if (options.debug == DebugView::kOutlines) fire_pass_.draw(pass, Shading::kOutlines);
  if (options.debug >= DebugView::kGasFuel)
    fire_pass_.gas().draw_slices(
        pass, static_cast<GasField>(static_cast<int>(options.debug) - static_cast<int>(DebugView::kGasFuel)));
  return picture;
}

const gl::Target& Renderer::render_data(const Frame& frame, RenderOptions options, DataPass& data) {
  options.draft = true;
  Pass pass = start(frame, options);
  if (frame.later != nullptr)
    pass.later_projection =
        options.later_view.value_or(View(frame.later->scene.camera, pass.view.aspect)).view_projection;
  if (frame.scene.ground.visible || frame.has_solids()) draw_solids(pass, options);
  pass.styled = options.output == Output::kHeat;
  pass.draft = false;
  fire_pass_.gas().march(pass);
  return data.draw(pass, fire_pass_, pass.solid_depth != nullptr ? &solids_.texture() : nullptr);
}

Image Renderer::render_image(const Frame& frame, const RenderOptions& options) {
  Image image = render(frame, options).read();
  if (options.output == Output::kStraight) spread_edge_color(image);
  return image;
}

void Renderer::rehearse(const SceneSettings& scene, RenderOptions options) {
  if (options.size.x * options.size.y >= options.many_pixels) options.many_pixels = 0;
  options.size = glm::min(options.size, 16);
  render({.scene = scene}, options);
}

vec2 Renderer::measure_overdraw(const Frame& frame) {
  render(frame, {.size = glm::max(frame.scene.frame_size / 8, 1), .debug = DebugView::kOverdraw});
  const FloatImage counts = fire_.read_floats();
  vec2 result(0);
  for (const vec4 count : counts.pixels) result = {result.x + count.r, std::max(result.y, count.r)};
  return {result.x / static_cast<float>(counts.pixels.size()), result.y};
}

}  // namespace fw
