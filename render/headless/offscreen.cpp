#include "render/headless/offscreen.h"

#include "render/headless/headless.h"
#include "render/renderer.h"

namespace fw {
namespace {

struct Offscreen {
  HeadlessContext context;
  Renderer renderer;
  DataPass data;
  gl::Target half{{gl::kRgba32F}};
};

}  // namespace

ShotRenderer offscreen_renderer() {
  return [offscreen = std::make_shared<std::optional<Offscreen>>()](const Frame& frame, const Shot& shot) {
    Offscreen& own = *offscreen ? **offscreen : offscreen->emplace();
    RenderOptions options{.size = shot.size,
                          .output = shot.output,
                          .draft = shot.draft,
                          .floats = true,
                          .map_area = shot.map_area,
                          .supersampled = shot.draft,
                          .many_pixels = 0};
    // Through the camera itself, pixel art has the very pixels of the viewport.
    if (!frame.scene.style.is_pixels() || shot.window != camera_window(shot.size) || is_data(shot.output))
      options.view = View(frame.scene.camera, 1).cropped(shot.window);
    if (frame.later != nullptr) options.later_view = View(frame.later->scene.camera, 1).cropped(shot.window);
    const bool as_data =
        shot.output == Output::kMotion || shot.output == Output::kDepth || shot.output == Output::kHeat;
    const gl::Target& picture =
        as_data ? own.renderer.render_data(frame, options, own.data) : own.renderer.render(frame, options);
    if (!shot.halved) return picture.read_floats();
    own.half.resize(picture.size() / 2);
    own.half.copy_from(picture);
    return own.half.read_floats();
  };
}

}  // namespace fw
