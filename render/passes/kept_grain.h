// While the camera and a solid stand still, each pixel shows the same spot of its noise. Software reads that from a
// picture sooner than it looks it up again, so a draft keeps it. See shaders/kept_grain.glsl.
#pragma once

#include "render/passes/pass.h"

namespace fw {

class KeptGrain {
 public:
  /// `shapes` has a fingerprint of all that places the grain on each body, or 0 where that cannot be kept.
  /// `draw` draws what `holds` into the target that is bound. Returns null while things move.
  const gl::Target* keep(const Pass& pass, const std::vector<uint64_t>& shapes,
                         const std::function<void(const Pass&)>& draw);
  bool holds(size_t body) const { return still_.shapes[body] != 0; }

 private:
  struct Still {
    mat4 view_projection{0};
    ivec2 size{0};
    Ground ground;
    BackdropKind backdrop = BackdropKind::kColor;
    Output output = Output::kOverBackdrop;
    bool by_day = false;
    bool styled = false;
    std::vector<uint64_t> shapes;
    bool operator==(const Still&) const = default;
  };

  Still still_;
  int pictures_ = 0;  ///< Since that changed.
  std::vector<uint64_t> last_shapes_;
  gl::Target target_{{gl::kRgba8, gl::kRgba8, gl::kRgba8, gl::kDepth}};
};

/// For a program that includes kept_grain.glsl.
std::string grain_switches(const Pass& pass);
void set_grain(Program& program, const Pass& pass);

}  // namespace fw
