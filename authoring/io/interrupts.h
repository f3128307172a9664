// What a signal, such as Ctrl+C, does: it ends the program at once, and leaves no litter.
#pragma once

#include <functional>
#include <mutex>

namespace fw {

/// Call it before any thread is started. The exit status after a signal is 1.
void stop_cleanly_on_signals();

/// While the result lives, a signal waits.
[[nodiscard]] std::unique_lock<std::recursive_mutex> hold_interrupts();

/// Work that a signal does on its own thread before the program ends, the newest first. Change what it reads only under
/// `hold_interrupts`.
class OnInterrupt {
 public:
  explicit OnInterrupt(std::function<void()> clean_up);
  ~OnInterrupt();
  OnInterrupt(const OnInterrupt&) = delete;
  OnInterrupt& operator=(const OnInterrupt&) = delete;

 private:
  std::function<void()> clean_up_;
};

}  // namespace fw
