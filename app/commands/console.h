// Warnings and progress on standard error.
#pragma once

#include "core/base/error.h"

namespace fw {

void print_warnings(const Warnings& warnings);

/// Prints the share done.
Progress console_progress(const std::string& label);

/// Reads the answer from standard input. No answer is a no.
bool ask(const std::string& question);

}  // namespace fw
