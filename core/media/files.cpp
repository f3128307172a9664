#include "core/media/files.h"

#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <memory>

#include "core/base/error.h"

namespace fw {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

void write_to_disk(const fs::path& path, std::string_view bytes) {
  const File file(std::fopen(path.c_str(), "wb"), std::fclose);
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0 ||
      fsync(fileno(file.get())) != 0) {
    fail("cannot be written: {}", std::strerror(errno));
  }
}

/// A file that is written under another name, and removed unless it is moved into place.
class Draft {
 public:
  explicit Draft(const FileContents& file) {
    std::error_code error;
    // Saving through a link replaces what it points to.
    target_ = fs::is_symlink(file.path, error) ? fs::weakly_canonical(file.path, error) : file.path;
    path_ = target_.parent_path() / fmt::format(".flamewright-{}-{}.tmp", getpid(), fs::hash_value(target_));
  }
  ~Draft() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  void write(std::string_view bytes) const {
    std::error_code error;
    const fs::file_status old = fs::status(target_, error);
    if (fs::exists(old) && !fs::is_regular_file(old)) fail("cannot be written: it is not a regular file");
    write_to_disk(path_, bytes);
    if (fs::exists(old)) fs::permissions(path_, old.permissions(), error);
  }

  void move_in() const {
    std::error_code error;
    fs::rename(path_, target_, error);
    if (error) fail("{}: cannot be written: {}", target_.string(), error.message());
  }

 private:
  fs::path target_;
  fs::path path_;
};

}  // namespace

std::string read_file(const fs::path& path, uintmax_t limit) {
  std::error_code error;
  const uintmax_t size = fs::file_size(path, error);
  if (error) fail("cannot be read: {}", error.message());
  if (size > limit) fail("the file is larger than the limit of {} MB", limit >> 20);
  std::string bytes(size, '\0');
  const File file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file || std::fread(bytes.data(), 1, size, file.get()) != size) fail("cannot be read: {}", std::strerror(errno));
  return bytes;
}

void write_files(const std::vector<FileContents>& files) {
  std::vector<std::unique_ptr<Draft>> drafts;
  for (const FileContents& file : files) {
    drafts.push_back(std::make_unique<Draft>(file));
    naming(file.path.string(), [&] { drafts.back()->write(file.bytes); });
  }
  for (const auto& draft : drafts) draft->move_in();
}

}  // namespace fw
