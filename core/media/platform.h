// The few things that each operating system does in its own way. platform_posix.cpp and platform_windows.cpp hold them.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>

#include "core/media/files.h"

namespace fw {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

bool flush_to_disk(const fs::path& path);
fs::path program_folder();
/// Where a user's settings belong.
fs::path settings_folder();
bool is_terminal(std::FILE* stream);

/// Holds `path`, which it creates, against other programs until the result is closed or this program ends, however it
/// ends. Null if another holds it.
File lock_file(const fs::path& path);

struct Child {
  intptr_t id = 0;
  File input{nullptr, std::fclose};
  File output{nullptr, std::fclose};
};

/// The first argument is looked up in PATH; nothing if it is not there. No shell reads the arguments.
std::optional<Child> start_child(const std::vector<std::string>& arguments, std::FILE* errors);
/// True if it ended with a status of 0.
bool wait_for_child(intptr_t id);
void end_child(intptr_t id);

}  // namespace fw
