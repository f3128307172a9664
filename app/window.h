// The studio's window, with its OpenGL and ImGui contexts.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <functional>
#include "ui/widgets/imgui_version.h"

struct GLFWwindow;

namespace fw {

class Window {
 public:
  /// `size` is in font heights. A `scale` of 0 follows the display.
  Window(vec2 size, float scale);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// With `idle`, sleeps until there is input or `has_news`, which is asked once a second, unless some came only a
  /// moment ago.
  void wait_for_events(bool idle, const std::function<bool()>& has_news);

  void begin_frame(float scale);
  void end_frame(const std::string& title);

  void hide();

  /// True once for each press of the window's close button.
  bool take_close_request();
  std::vector<std::string> take_dropped_files() { return std::move(dropped_); }

  /// In font heights.
  vec2 size() const;

 private:
  void listen();

  GLFWwindow* window_ = nullptr;
  InputQueue input_;
  std::vector<std::string> dropped_;
  std::string title_;
  float scale_ = 0;
  double woken_at_ = 0;
  double shown_at_ = 0;
};

}  // namespace fw
