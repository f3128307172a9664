// All that depends on the version of Dear ImGui: keys, input events and texture ids. This is written for 1.86.
#pragma once

#include <imgui.h>
#include <imgui_stdlib.h>

#include <deque>

#include "core/base/math.h"

namespace fw {

inline ImTextureID texture_id(unsigned texture) {
  return reinterpret_cast<ImTextureID>(static_cast<uintptr_t>(texture));  // NOLINT(performance-no-int-to-ptr)
}

/// Keys are GLFW's codes, in which a letter is its capital.
bool key_pressed(int key, bool repeat = false);

/// Tells ImGui which of those codes are its editing keys.
void map_keys();

struct InputEvent {
  enum Kind : uint8_t { kMove, kScroll, kButton, kKey, kText } kind;
  int code = 0;  ///< The button, the key or the character.
  bool down = false;
  vec2 amount{0};
};

/// ImGui 1.86 sees only the state of keys and buttons at each frame, so on a slow frame it would miss a quick tap.
/// This hands events over at a pace at which each is seen.
class InputQueue {
 public:
  void push(const InputEvent& event) { events_.push_back(event); }
  bool empty() const { return events_.empty(); }

  /// Call just before ImGui::NewFrame.
  void feed();

 private:
  std::deque<InputEvent> events_;
  vec2 mouse_{-1e9F};
  unsigned buttons_ = 0;
};

}  // namespace fw
