// How failures, warnings and the progress of long work reach the caller.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace fw {

/// Bad input or a failed operation. The text is written for the artist.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> text, Args&&... args) {
  throw Error(fmt::format(text, std::forward<Args>(args)...));
}

/// Runs `work`, and puts `name` before the text of any error from it.
template <typename Work>
auto naming(const std::string& name, Work&& work) {
  try {
    return work();
  } catch (const Error& error) {
    fail("{}: {}", name, error.what());
  }
}

using Warnings = std::vector<std::string>;

class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

/// Hears the share of the work that is done, from 0 to 1. It stops the work by throwing Cancelled.
using Progress = std::function<void(float)>;

inline void report(const Progress& progress, double share) {
  if (progress) progress(static_cast<float>(share));
}

/// The stretch of `whole` that one stage of the work fills.
inline Progress stage(const Progress& whole, double from, double to) {
  return [whole, from, to](float share) { report(whole, from + (to - from) * share); };
}

}  // namespace fw
