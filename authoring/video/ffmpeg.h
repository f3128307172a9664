// Starts the FFmpeg programs on a file that is read.
#pragma once

#include <memory>

#include "authoring/io/process.h"

namespace fw {

/// `options` come before the input. The name can become neither an option nor a URL.
std::unique_ptr<Process> start_ffmpeg(const char* program, const std::string& options, const fs::path& path,
                                      const std::string& output_options);

/// The first line of what it printed, without the names of its parts.
std::string first_complaint(const std::string& complaints);

}  // namespace fw
