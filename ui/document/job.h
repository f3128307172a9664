// Long work on a thread of its own, with progress and cancel.
#pragma once

#include <atomic>
#include <future>
#include <optional>

#include "core/base/error.h"

namespace fw {

template <typename Result>
class Job {
 public:
  Job() = default;
  ~Job() { cancel(); }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  /// Cancels the work before it, and waits for that to stop.
  void start(std::function<Result(const Progress&)> work) {
    cancel();
    future_ = {};
    cancelled_ = false;
    share_ = 0;
    future_ = std::async(std::launch::async, std::move(work), Progress([this](float share) {
                           if (cancelled_) throw Cancelled();
                           share_ = share;
                         }));
  }

  void cancel() { cancelled_ = true; }
  bool running() const { return future_.valid(); }
  float share() const { return share_; }

  /// The result, once, when it is ready. It throws what the work threw; cancelled work gives nothing.
  std::optional<Result> take() {
    if (!running() || future_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    try {
      return future_.get();
    } catch (const Cancelled&) {
      return std::nullopt;
    }
  }

 private:
  std::atomic<bool> cancelled_ = false;
  std::atomic<float> share_ = 0;
  std::future<Result> future_;  // Last, so that it waits for the work while the flags still live.
};

}  // namespace fw
