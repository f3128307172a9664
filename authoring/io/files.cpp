#include "authoring/io/files.h"

#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/base/error.h"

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

bool is_file(const fs::path& path) {
  std::error_code unknown;
  return fs::is_regular_file(path, unknown);
}

bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code absent;
  return fs::equivalent(a, b, absent);
}

}  // namespace fw
