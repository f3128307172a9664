// headless.h on macOS.
#ifdef __APPLE__

#include <glad/gl.h>
// Glad must come first.
#define GL_SILENCE_DEPRECATION
#include <OpenGL/OpenGL.h>
#include <dlfcn.h>

#include <array>

#include "core/base/error.h"
#include "render/headless/headless.h"

namespace fw {

HeadlessContext::HeadlessContext() {
  // Asking for the core profile of 3.2 gives the newest that there is.
  const std::array attributes{kCGLPFAOpenGLProfile, static_cast<CGLPixelFormatAttribute>(kCGLOGLPVersion_3_2_Core),
                              CGLPixelFormatAttribute{}};
  CGLPixelFormatObj format = nullptr;
  CGLContextObj context = nullptr;
  GLint screens = 0;
  CGLChoosePixelFormat(attributes.data(), &format, &screens);
  if (format != nullptr) CGLCreateContext(format, nullptr, &context);
  CGLReleasePixelFormat(format);
  if (context == nullptr) fail("no OpenGL 3.3 driver was found");
  CGLSetCurrentContext(context);
  context_ = context;
  if (GLAD_GL_VERSION_3_3 == 0)
    gladLoadGL([](const char* name) { return reinterpret_cast<GLADapiproc>(dlsym(RTLD_DEFAULT, name)); });
}

HeadlessContext::~HeadlessContext() {
  CGLSetCurrentContext(nullptr);
  CGLDestroyContext(static_cast<CGLContextObj>(context_));
}

}  // namespace fw

#endif
