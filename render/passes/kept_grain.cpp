#include "render/passes/kept_grain.h"

namespace fw {
namespace {

/// Keeping it costs more than it saves in one picture, and a drag often pauses for one.
constexpr int kPicturesToWait = 2;

}  // namespace

const gl::Target* KeptGrain::keep(const Pass& pass, const std::vector<uint64_t>& shapes,
                                  const std::function<void(const Pass&)>& draw) {
  const SceneSettings& scene = pass.frame.scene;
  Still now{pass.view.view_projection, pass.size,   scene.ground, scene.backdrop.kind, pass.output,
            pass.frame.daylight > 0,   pass.styled, shapes};
  last_shapes_.resize(shapes.size());
  for (size_t i = 0; i < shapes.size(); ++i) {
    if (std::exchange(last_shapes_[i], shapes[i]) != shapes[i]) now.shapes[i] = 0;
  }
  pictures_ = std::exchange(still_, now) == now ? std::min(pictures_, kPicturesToWait) + 1 : 0;
  if (pictures_ < kPicturesToWait) return nullptr;
  if (pictures_ == kPicturesToWait) {
    Pass keeping = pass;
    keeping.keeps_grain = true;
    target_.begin(pass.size);
    draw(keeping);
    for (const size_t index : {0, 1, 2}) target_.texture(index).set_sampling(gl::Sampling::kNearest);
  }
  return &target_;
}

std::string grain_switches(const Pass& pass) {
  if (!kIsNative) return "";
  if (pass.keeps_grain) return "KEEPS_GRAIN ";
  return pass.kept_grain != nullptr ? "GRAIN_IS_KEPT " : switch_if(pass.draft, "ROUNDS_GRAIN");
}

void set_grain(Program& program, const Pass& pass) {
  if (!kIsNative || pass.kept_grain == nullptr) return;
  program.set("u_kept[0]", pass.kept_grain->texture(0)).set("u_kept[1]", pass.kept_grain->texture(1));
  program.set("u_kept[2]", pass.kept_grain->texture(2));
}

}  // namespace fw
