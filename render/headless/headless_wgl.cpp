// headless.h on Windows, where a context needs a window, which is never shown.
#ifdef _WIN32

#include <windows.h>
// Glad takes its calling convention from there.
#include <glad/gl.h>

#include <array>

#include "core/base/error.h"
#include "render/headless/headless.h"

namespace fw {
namespace {

/// The driver gives what came after OpenGL 1.1, and the system's library the rest.
GLADapiproc find_function(const char* name) {
  const PROC own = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
  return reinterpret_cast<GLADapiproc>(own != nullptr ? own : wglGetProcAddress(name));
}

}  // namespace

HeadlessContext::HeadlessContext() {
  // Version 3.3 and the core profile, in the numbers of WGL_ARB_create_context.
  constexpr std::array kVersion{0x2091, 3, 0x2092, 3, 0x9126, 1, 0};
  HWND window = CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
  HDC surface = GetDC(window);
  const PIXELFORMATDESCRIPTOR format{sizeof format, 1, PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL, PFD_TYPE_RGBA, 32};
  SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format);
  // Only an old kind of context can name the function that makes a new kind.
  HGLRC first = wglCreateContext(surface);
  wglMakeCurrent(surface, first);
  const auto create =
      reinterpret_cast<HGLRC(WINAPI*)(HDC, HGLRC, const int*)>(find_function("wglCreateContextAttribsARB"));
  HGLRC context = create != nullptr ? create(surface, nullptr, kVersion.data()) : nullptr;
  wglMakeCurrent(surface, context);
  wglDeleteContext(first);
  if (context == nullptr || (GLAD_GL_VERSION_3_3 == 0 && gladLoadGL(find_function) == 0)) {
    DestroyWindow(window);
    fail("no OpenGL 3.3 driver was found");
  }
  display_ = window;
  context_ = context;
}

HeadlessContext::~HeadlessContext() {
  wglDeleteContext(static_cast<HGLRC>(context_));
  DestroyWindow(static_cast<HWND>(display_));
}

}  // namespace fw

#endif
