#include "ui/widgets/imgui_version.h"

#include <GLFW/glfw3.h>

#include <set>

namespace fw {

bool key_pressed(int key, bool repeat) { return ImGui::IsKeyPressed(key, repeat); }

void map_keys() {
  const std::initializer_list<std::pair<int, int>> keys{{ImGuiKey_Tab, GLFW_KEY_TAB},
                                                        {ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
                                                        {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
                                                        {ImGuiKey_UpArrow, GLFW_KEY_UP},
                                                        {ImGuiKey_DownArrow, GLFW_KEY_DOWN},
                                                        {ImGuiKey_Home, GLFW_KEY_HOME},
                                                        {ImGuiKey_End, GLFW_KEY_END},
                                                        {ImGuiKey_Delete, GLFW_KEY_DELETE},
                                                        {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
                                                        {ImGuiKey_Enter, GLFW_KEY_ENTER},
                                                        {ImGuiKey_KeyPadEnter, GLFW_KEY_KP_ENTER},
                                                        {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
                                                        {ImGuiKey_Space, GLFW_KEY_SPACE},
                                                        {ImGuiKey_A, 'A'},
                                                        {ImGuiKey_C, 'C'},
                                                        {ImGuiKey_V, 'V'},
                                                        {ImGuiKey_X, 'X'},
                                                        {ImGuiKey_Y, 'Y'},
                                                        {ImGuiKey_Z, 'Z'}};
  for (const auto& [meaning, code] : keys) ImGui::GetIO().KeyMap[meaning] = code;
}

void InputQueue::feed() {
  ImGuiIO& io = ImGui::GetIO();
  std::set<int> toggled;
  for (bool first = true; !events_.empty(); first = false) {
    const InputEvent event = events_.front();
    // What acts, and does not merely type or move, gets a frame of its own.
    const bool acts = event.kind == InputEvent::kButton ||
                      (event.kind == InputEvent::kKey && event.down && (event.code >= GLFW_KEY_ESCAPE || io.KeyCtrl));
    if ((acts && !first) || (event.kind == InputEvent::kKey && !toggled.insert(event.code).second)) break;
    events_.pop_front();
    switch (event.kind) {
      case InputEvent::kMove: mouse_ = event.amount; break;
      case InputEvent::kScroll:
        io.MouseWheelH += event.amount.x;
        io.MouseWheel += event.amount.y;
        break;
      case InputEvent::kButton:
        buttons_ = event.down ? buttons_ | 1U << event.code : buttons_ & ~(1U << event.code);
        break;
      case InputEvent::kKey: io.KeysDown[event.code] = event.down; break;
      case InputEvent::kText: io.AddInputCharacter(event.code); break;
    }
    if (acts) break;
  }
  io.MousePos = {mouse_.x, mouse_.y};
  for (unsigned button = 0; button < 3; ++button) io.MouseDown[button] = (buttons_ >> button & 1U) != 0;
  io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
  io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
  io.KeyAlt = io.KeysDown[GLFW_KEY_LEFT_ALT];
}

}  // namespace fw
