// A dialog for choosing a file to open or a place to save.
#pragma once

#include <functional>

#include "authoring/io/files.h"

namespace fw {

struct FileRequest {
  std::string title;
  /// Which files are listed, by name.
  std::function<bool(std::string_view)> accepts;
  std::function<void(const fs::path&)> on_choice;
  /// If this is set, the dialog saves: it is the name proposed, and its extension is added to a name without it.
  std::string save_name;
  bool accepts_folder = false;
  /// The next request does not start where this one ends.
  bool is_detour = false;
};

/// For `FileRequest::accepts`.
std::function<bool(std::string_view)> ending_in(const char* extension);

class FileBrowser {
 public:
  /// Starts in `folder`, or where it last was if that is empty.
  void open(FileRequest request, const fs::path& folder = {});

  /// Errors from the request's `on_choice` pass through.
  void draw();

 private:
  struct Entry {
    std::string name;
    bool is_folder;
  };

  void enter(const fs::path& folder);
  void draw_path_bar();
  /// These return true once the choice is made.
  bool draw_entries();
  bool draw_footer();
  bool confirm();

  FileRequest request_;
  bool opening_ = false;
  fs::path folder_;
  fs::path before_detour_;
  std::vector<Entry> entries_;
  std::string typed_folder_;
  std::string name_;
  std::string complaint_;
  fs::path chosen_;
  fs::path to_replace_;
  bool focus_name_ = false;
};

}  // namespace fw
