// An OpenGL context without a display. headless_egl.cpp, headless_wgl.cpp and headless_cgl.cpp each make it their way.
#pragma once

#include <string>

namespace fw {

/// Current on the thread that makes it, for as long as it lives.
class HeadlessContext {
 public:
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

 private:
  bool open(unsigned platform, void* device);

  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace fw
