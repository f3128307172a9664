// How the studio speaks to the artist: the status line, questions that wait for an answer, and the file browser.
#pragma once

#include <deque>
#include <vector>

#include "ui/widgets/file_browser.h"

namespace fw {

struct Question {
  struct Answer {
    std::string label;
    std::function<void()> action;
  };

  std::string title;
  std::string text;
  std::vector<Answer> answers;  ///< Escape gives the last.
  int on_enter = 0;

  /// Where the first answer destroys something, a stray Enter must not give it.
  static constexpr int kNoDefault = -1;
};

class Dialogs {
 public:
  void tell(const std::string& words) { status = words; }
  /// Runs `action`, and shows an error from it in a dialog.
  void guarded(const std::string& title, const std::function<void()>& action);

  /// The browser, if it is open, and the first question.
  void draw();

  FileBrowser browser;
  std::deque<Question> questions;
  std::string status;

 private:
  void draw_question();
};

}  // namespace fw
