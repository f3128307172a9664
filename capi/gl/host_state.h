// Keeps a host's OpenGL state safe from ours, and ours from the host's.
#pragma once

#include <functional>
#include <vector>

#include "render/gl/gl.h"

namespace fw {

/// While it lives, the state is what our passes assume. Afterwards the host's is back. WebGL cannot name its host's
/// objects, so there the page's script does the restoring.
class HostState {
 public:
  HostState();
  ~HostState();
  HostState(const HostState&) = delete;
  HostState& operator=(const HostState&) = delete;

  ivec2 viewport_size() const { return {viewport_.z, viewport_.w}; }
  /// Draws to the host's framebuffer, viewport and scissor box from now on.
  void aim_at_host() const;

 private:
  void remember();

  ivec4 viewport_{0};
  GLint framebuffer_ = 0;
  bool scissors_ = false;
  bool encodes_srgb_ = false;
  std::vector<std::function<void()>> undo_;
};

}  // namespace fw
