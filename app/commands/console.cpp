#include "app/commands/console.h"

#include <iostream>
#include <memory>
#include "authoring/io/platform.h"

namespace fw {

void print_warnings(const Warnings& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
}

Progress console_progress(const std::string& label) {
  const bool terminal = is_terminal(stderr);
  return [label, terminal, shown = std::make_shared<int>(-1)](float share) {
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
