// Reading files whole, and replacing them so that a failure leaves the old ones as they were.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace fw {

namespace fs = std::filesystem;

inline constexpr uintmax_t kMaxFileBytes = uintmax_t{512} << 20;

/// Errors give the cause; the caller knows best how to name the file.
std::string read_file(const fs::path& path, uintmax_t limit = kMaxFileBytes);

/// Files that are written beside their places, and removed again unless they are moved in together.
class Drafts {
 public:
  Drafts() = default;
  ~Drafts();
  Drafts(const Drafts&) = delete;
  Drafts& operator=(const Drafts&) = delete;

  void write(const fs::path& path, std::string_view bytes);
  /// For another program to write: the name under which `path` is drafted.
  fs::path reserve(const fs::path& path);
  /// Makes a folder, if there is none, that goes away again with the drafts.
  void make_folder(const fs::path& folder);
  /// Returns the files' names.
  std::vector<fs::path> move_in();

 private:
  struct Draft {
    fs::path target;
    fs::path path;
  };

  std::vector<Draft> drafts_;
  std::vector<fs::path> folders_;
};

void write_file(const fs::path& path, std::string_view bytes);

}  // namespace fw
