// Reading files whole, and replacing them so that a failure leaves the old ones as they were.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace fw {

namespace fs = std::filesystem;

inline constexpr uintmax_t kMaxFileBytes = uintmax_t{512} << 20;

/// Errors give the cause; the caller knows best how to name the file.
std::string read_file(const fs::path& path, uintmax_t limit = kMaxFileBytes);

struct FileContents {
  fs::path path;
  std::string bytes;
};

/// Writes each beside its place, and moves them in only when all are on the disk.
void write_files(const std::vector<FileContents>& files);

inline void write_file(const fs::path& path, std::string bytes) { write_files({{path, std::move(bytes)}}); }

}  // namespace fw
