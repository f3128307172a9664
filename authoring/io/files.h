// Reading files whole.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace fw {

namespace fs = std::filesystem;

inline constexpr uintmax_t kMaxFileBytes = uintmax_t{512} << 20;

/// Errors give the cause; the caller knows best how to name the file.
std::string read_file(const fs::path& path, uintmax_t limit = kMaxFileBytes);

/// False too if that cannot be found out.
bool is_file(const fs::path& path);
/// However the two are spelled or linked. False if either is not there.
bool same_file(const fs::path& a, const fs::path& b);

}  // namespace fw
