#include "core/media/files.h"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <random>

#include "core/base/error.h"
#include "core/media/platform.h"

namespace fw {

std::string read_file(const fs::path& path, uintmax_t limit) {
  std::error_code error;
  const uintmax_t size = fs::file_size(path, error);
  if (error) fail("cannot be read: {}", error.message());
  if (size > limit) fail("the file is larger than the limit of {} MB", limit >> 20);
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
    fail("cannot be read: {}", std::strerror(errno));
  return bytes;
}

Drafts::~Drafts() {
  std::error_code ignored;
  for (const Draft& draft : drafts_) fs::remove(draft.path, ignored);
  for (const fs::path& folder : folders_) fs::remove(folder, ignored);
}

fs::path Drafts::reserve(const fs::path& path) {
  std::error_code error;
  // Saving through a link replaces what it points to.
  const fs::path target = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
  if (fs::exists(target, error) && !fs::is_regular_file(target, error))
    fail("{}: cannot be written: it is not a regular file", path.string());
  drafts_.push_back(
      {target, target.parent_path() / fmt::format(".flamewright-{:x}-{}.tmp", std::random_device()(), drafts_.size())});
  if (!std::ofstream(drafts_.back().path)) fail("{}: cannot be written: {}", path.string(), std::strerror(errno));
  return drafts_.back().path;
}

void Drafts::write(const fs::path& path, std::string_view bytes) {
  std::ofstream file(reserve(path), std::ios::binary);
  if (!file.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush())
    fail("{}: cannot be written: {}", path.string(), std::strerror(errno));
}

void Drafts::make_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directory(folder, error)) folders_.push_back(folder);
  if (error) fail("{}: the folder cannot be made: {}", folder.string(), error.message());
}

std::vector<fs::path> Drafts::move_in() {
  std::error_code error;
  for (const Draft& draft : drafts_) {
    if (!flush_to_disk(draft.path)) fail("{}: cannot be written: {}", draft.target.string(), std::strerror(errno));
    if (const fs::file_status old = fs::status(draft.target, error); fs::exists(old))
      fs::permissions(draft.path, old.permissions(), error);
  }
  std::vector<fs::path> names;
  for (const Draft& draft : drafts_) {
    fs::rename(draft.path, draft.target, error);
    if (error) fail("{}: cannot be written: {}", draft.target.string(), error.message());
    names.push_back(draft.target);
  }
  drafts_.clear();
  folders_.clear();
  return names;
}

void write_file(const fs::path& path, std::string_view bytes) {
  Drafts drafts;
  drafts.write(path, bytes);
  drafts.move_in();
}

}  // namespace fw
