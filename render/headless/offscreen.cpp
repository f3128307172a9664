#include "render/headless/offscreen.h"

#include "render/headless/headless.h"
#include "render/renderer.h"

namespace fw {
namespace {

struct Offscreen {
  HeadlessContext context;
  Renderer renderer;
};

}  // namespace

ShotRenderer offscreen_renderer() {
  return [offscreen = std::make_shared<std::optional<Offscreen>>()](const Frame& frame, const Shot& shot) {
    Renderer& renderer = (*offscreen ? **offscreen : offscreen->emplace()).renderer;
    const RenderOptions options{.size = shot.size,
                                .output = shot.output,
                                .draft = shot.draft,
                                .view = View(frame.scene.camera, 1).cropped(shot.window),
                                .floats = true,
                                .map_area = shot.map_area};
    return renderer.render(frame, options).read_floats();
  };
}

}  // namespace fw
