#include "authoring/io/interrupts.h"

#include <cstdio>
#include <cstdlib>
#include <vector>

#include "authoring/io/platform.h"

namespace fw {
namespace {

struct CleanUps {
  std::recursive_mutex mutex;
  std::vector<const std::function<void()>*> waiting;
};

/// Never destroyed, since a signal may come while the program ends.
CleanUps& clean_ups() {
  static auto* all = new CleanUps;
  return *all;
}

}  // namespace

void stop_cleanly_on_signals() {
  watch_signals([] {
    const auto held = hold_interrupts();
    for (auto work = clean_ups().waiting.rbegin(); work != clean_ups().waiting.rend(); ++work) (**work)();
    std::fputs("error: cancelled\n", stderr);
    std::_Exit(1);
  });
}

std::unique_lock<std::recursive_mutex> hold_interrupts() { return std::unique_lock(clean_ups().mutex); }

OnInterrupt::OnInterrupt(std::function<void()> clean_up) : clean_up_(std::move(clean_up)) {
  const auto held = hold_interrupts();
  clean_ups().waiting.push_back(&clean_up_);
}

OnInterrupt::~OnInterrupt() {
  const auto held = hold_interrupts();
  std::erase(clean_ups().waiting, &clean_up_);
}

}  // namespace fw
