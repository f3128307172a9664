#include "capi/gl/host_state.h"

namespace fw {
namespace {

/// More than any of our programs samples.
/// A batch of four sprite layers takes the most.
constexpr GLuint kTextureUnits = 24;
constexpr std::array kSwitches{GL_BLEND,
                               GL_CULL_FACE,
                               GL_DEPTH_TEST,
                               GL_DITHER,
                               GL_POLYGON_OFFSET_FILL,
                               GL_RASTERIZER_DISCARD,
                               GL_SAMPLE_ALPHA_TO_COVERAGE,
                               GL_SCISSOR_TEST,
                               GL_STENCIL_TEST,
#ifndef __EMSCRIPTEN__
                               GL_FRAMEBUFFER_SRGB,
                               GL_PRIMITIVE_RESTART,
                               GL_COLOR_LOGIC_OP,
                               GL_CLIP_DISTANCE0
#endif
};
constexpr std::array kPixelOffsets{GL_UNPACK_ROW_LENGTH,  GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_ROWS,
                                   GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_IMAGES,  GL_PACK_ROW_LENGTH,
                                   GL_PACK_SKIP_ROWS,     GL_PACK_SKIP_PIXELS};

ivec4 integers(GLenum name) {
  ivec4 values(0);
  glGetIntegerv(name, &values.x);
  return values;
}

GLint integer(GLenum name) { return integers(name).x; }

}  // namespace

#ifdef __EMSCRIPTEN__

void HostState::remember() {}

#else

void HostState::remember() {
  const auto keep = [this](auto function, auto... arguments) { undo_.emplace_back([=] { function(arguments...); }); };
  const auto floats = [](GLenum name) {
    vec4 values(0);
    glGetFloatv(name, &values.x);
    return values;
  };
  const GLint active_unit = integer(GL_ACTIVE_TEXTURE);
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    keep(glActiveTexture, GL_TEXTURE0 + unit);
    keep(glBindTexture, GL_TEXTURE_2D, integer(GL_TEXTURE_BINDING_2D));
    keep(glBindTexture, GL_TEXTURE_2D_ARRAY, integer(GL_TEXTURE_BINDING_2D_ARRAY));
    keep(glBindTexture, GL_TEXTURE_3D, integer(GL_TEXTURE_BINDING_3D));
    keep(glBindSampler, unit, integer(GL_SAMPLER_BINDING));
  }
  keep(glActiveTexture, active_unit);
  for (const GLenum name : kSwitches) keep(glIsEnabled(name) == GL_TRUE ? glEnable : glDisable, name);
  for (const GLenum name : kPixelOffsets) keep(glPixelStorei, name, integer(name));
  for (const GLenum name : {GL_UNPACK_ALIGNMENT, GL_PACK_ALIGNMENT}) keep(glPixelStorei, name, integer(name));
  keep(glUseProgram, integer(GL_CURRENT_PROGRAM));
  keep(glBindVertexArray, integer(GL_VERTEX_ARRAY_BINDING));
  keep(glBindBuffer, GL_ARRAY_BUFFER, integer(GL_ARRAY_BUFFER_BINDING));
  keep(glBindBuffer, GL_PIXEL_PACK_BUFFER, integer(GL_PIXEL_PACK_BUFFER_BINDING));
  keep(glBindBuffer, GL_PIXEL_UNPACK_BUFFER, integer(GL_PIXEL_UNPACK_BUFFER_BINDING));
  keep(glBindFramebuffer, GL_READ_FRAMEBUFFER, integer(GL_READ_FRAMEBUFFER_BINDING));
  keep(glBindFramebuffer, GL_DRAW_FRAMEBUFFER, framebuffer_);
  keep(glViewport, viewport_.x, viewport_.y, viewport_.z, viewport_.w);
  keep(glBlendFuncSeparate, integer(GL_BLEND_SRC_RGB), integer(GL_BLEND_DST_RGB), integer(GL_BLEND_SRC_ALPHA),
       integer(GL_BLEND_DST_ALPHA));
  keep(glBlendEquationSeparate, integer(GL_BLEND_EQUATION_RGB), integer(GL_BLEND_EQUATION_ALPHA));
  const vec4 blend = floats(GL_BLEND_COLOR);
  const vec4 clear = floats(GL_COLOR_CLEAR_VALUE);
  const vec4 range = floats(GL_DEPTH_RANGE);
  const ivec4 mask = integers(GL_COLOR_WRITEMASK);
  keep(glBlendColor, blend.r, blend.g, blend.b, blend.a);
  keep(glClearColor, clear.r, clear.g, clear.b, clear.a);
  keep(glColorMask, mask.r, mask.g, mask.b, mask.a);
  keep(glClearDepth, floats(GL_DEPTH_CLEAR_VALUE).x);
  keep(glDepthRange, range.x, range.y);
  keep(glDepthFunc, integer(GL_DEPTH_FUNC));
  keep(glDepthMask, integer(GL_DEPTH_WRITEMASK));
  keep(glPolygonMode, GL_FRONT_AND_BACK, integer(GL_POLYGON_MODE));
  encodes_srgb_ = glIsEnabled(GL_FRAMEBUFFER_SRGB) == GL_TRUE;
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

#endif

HostState::HostState()
    : viewport_(integers(GL_VIEWPORT)),
      framebuffer_(integer(GL_DRAW_FRAMEBUFFER_BINDING)),
      scissors_(glIsEnabled(GL_SCISSOR_TEST) == GL_TRUE) {
  remember();
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) glBindSampler(unit, 0);
  for (const GLenum name : kSwitches) glDisable(name);
  for (const GLenum name : kPixelOffsets) glPixelStorei(name, 0);
  glPixelStorei(GL_PACK_ALIGNMENT, 4);
  glActiveTexture(GL_TEXTURE0);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  glBlendEquation(GL_FUNC_ADD);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glClearDepth(1);
  glDepthRange(0, 1);
  glDepthFunc(GL_LESS);
  glDepthMask(GL_TRUE);
}

HostState::~HostState() {
  for (const auto& undo : undo_) undo();
}

void HostState::aim_at_host() const {
  constexpr GLenum kEncodeSrgb = 0x8DB9;  // WebGL has no such switch, so it is never on there.
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glViewport(viewport_.x, viewport_.y, viewport_.z, viewport_.w);
  if (scissors_) glEnable(GL_SCISSOR_TEST);
  if (encodes_srgb_) glEnable(kEncodeSrgb);
}

}  // namespace fw
