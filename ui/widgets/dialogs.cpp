#include "ui/widgets/dialogs.h"

#include <GLFW/glfw3.h>

#include "ui/widgets/basics.h"

namespace fw {

void Dialogs::guarded(const std::string& title, const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    if (questions.empty() || questions.back().text != error.what())
      questions.push_back({title, error.what(), {{"OK", {}}}});
  }
}

void Dialogs::draw() {
  guarded("That did not work", [this] { browser.draw(); });
  draw_question();
}

void Dialogs::draw_question() {
  constexpr size_t kLongestText = 1500;
  if (questions.empty()) return;
  const bool fresh = !ImGui::IsPopupOpen("question");
  if (fresh) ImGui::OpenPopup("question");
  ImGui::SetNextWindowPos(im(to_vec2(ImGui::GetIO().DisplaySize) * vec2(0.5F, 0.45F)), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({em(32), 0});
  if (!ImGui::BeginPopupModal("question", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) return;
  const Question question = questions.front();
  const std::vector<Question::Answer>& answers = question.answers;
  heading(question.title);
  paragraph(question.text.substr(0, kLongestText), color::kLabel);
  ImGui::Spacing();
  ImGui::Dummy({0, 0});
  align_right(static_cast<float>(answers.size()) * (em(7) + ImGui::GetStyle().ItemSpacing.x) -
              ImGui::GetStyle().ItemSpacing.x);
  const Question::Answer* usual = question.on_enter >= 0 ? &answers[question.on_enter] : nullptr;
  // The key that raised the question must not answer it too.
  const Question::Answer* given = fresh                          ? nullptr
                                  : key_pressed(GLFW_KEY_ENTER)  ? usual
                                  : key_pressed(GLFW_KEY_ESCAPE) ? &answers.back()
                                                                 : nullptr;
  for (const Question::Answer& answer : answers) {
    if (&answer == usual ? primary_button(answer.label, em(7)) : button(answer.label, "", em(7))) given = &answer;
    ImGui::SameLine();
  }
  if (given != nullptr) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  if (given == nullptr) return;
  questions.pop_front();
  if (given->action) guarded("That did not work", given->action);
}

}  // namespace fw
