// All that depends on the version of Dear ImGui: keys, input events, texture ids and fonts.
#pragma once

#include <imgui.h>
#include <imgui_stdlib.h>

#include <deque>
#include <set>

#include "core/base/math.h"

namespace fw {

inline ImTextureID texture_id(unsigned texture) {
  // A pointer in older versions, and a number in newer ones.
  return (ImTextureID) static_cast<uintptr_t>(texture);  // NOLINT(performance-no-int-to-ptr)
}

/// Keys are GLFW's codes, in which a letter is its capital.
bool key_pressed(int key, bool repeat = false);

/// Tells ImGui which of those codes are its editing keys.
void map_keys();

/// Keeps the size of the present font. Undo it with ImGui::PopFont.
void push_font(ImFont* font);

/// A child window without a border, with a window's padding.
void begin_padded_child(const char* name, ImVec2 size);

struct InputEvent {
  enum Kind : uint8_t { kMove, kScroll, kButton, kKey, kText } kind;
  int code = 0;  ///< The button, the key or the character.
  bool down = false;
  vec2 amount{0};
};

/// ImGui 1.86 sees only the state of keys and buttons at each frame, so on a slow frame it would miss a quick tap.
/// This hands events over at a pace at which each is seen, on every version.
class InputQueue {
 public:
  void push(const InputEvent& event) { events_.push_back(event); }
  bool empty() const { return events_.empty(); }

  /// Call just before ImGui::NewFrame.
  void feed();

 private:
  std::deque<InputEvent> events_;
  vec2 mouse_{-1e9F};
  std::set<int> buttons_;
  std::set<int> keys_;
};

}  // namespace fw
