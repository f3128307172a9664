#include "app/console.h"

#include <csignal>
#include <iostream>
#include <memory>
#include "core/media/platform.h"

namespace fw {
namespace {

volatile std::sig_atomic_t interrupted = 0;

}  // namespace

void print_warnings(const Warnings& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
}

Progress console_progress(const std::string& label) {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*unused*/) { interrupted = 1; });
  const bool terminal = is_terminal(stderr);
  return [label, terminal, shown = std::make_shared<int>(-1)](float share) {
    if (interrupted != 0) throw Cancelled();
    const int percent = static_cast<int>(share * 100) / (terminal ? 1 : 20) * (terminal ? 1 : 20);
    if (percent <= *shown) return;
    *shown = percent;
    fmt::print(stderr, "{} {}%{}", label, percent, terminal && percent < 100 ? "\r" : "\n");
  };
}

bool ask(const std::string& question) {
  fmt::print(stderr, "{} [y/N] ", question);
  std::string answer;
  if (!std::getline(std::cin, answer)) fmt::print(stderr, "\n");
  return answer.starts_with('y') || answer.starts_with('Y');
}

}  // namespace fw
