// headless.h through EGL.
#if !defined(_WIN32) && !defined(__APPLE__)

#include <glad/gl.h>
// Glad must come first.
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

#include "core/base/error.h"
#include "render/headless/headless.h"

namespace fw {

bool HeadlessContext::open(unsigned platform, void* device) {
  constexpr std::array<EGLint, 7> kVersion{
      EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
  display_ = eglGetPlatformDisplay(platform, device, nullptr);
  if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) return false;
  context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kVersion.data());
  return context_ != EGL_NO_CONTEXT && eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE &&
         (GLAD_GL_VERSION_3_3 != 0 || gladLoadGL(eglGetProcAddress) != 0);
}

HeadlessContext::HeadlessContext() {
  if (open(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY)) return;
  // NVIDIA's driver is reached through its devices.
  std::array<EGLDeviceEXT, 8> devices{};
  EGLint count = 0;
  const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  if (query != nullptr) query(devices.size(), devices.data(), &count);
  for (EGLint i = 0; i < count; ++i) {
    if (open(EGL_PLATFORM_DEVICE_EXT, devices[i])) return;
  }
  fail("no OpenGL 3.3 driver was found; on Debian or Ubuntu, install libegl-mesa0 and libgl1-mesa-dri");
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

}  // namespace fw

#endif
