// Long work on a thread of its own, with progress and cancel.
#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/error.h"

namespace fw {

template <typename Result>
class Job {
 public:
  Job() = default;
  ~Job() { cancel(); }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  /// Abandons the work before it.
  void start(std::function<Result(const Progress&)> work) {
    abandon();
    flags_ = std::make_shared<Flags>();
    future_ = std::async(std::launch::async, std::move(work), Progress([flags = flags_](float share) {
                           if (flags->cancelled) throw Cancelled();
                           flags->share = share;
                         }));
  }

  /// It counts as running until it has stopped.
  void cancel() { flags_->cancelled = true; }
  /// It is over at once, and what cannot stop runs out unseen.
  void abandon() {
    cancel();
    if (running()) abandoned_.push_back(std::move(future_));
  }

  bool running() const { return future_.valid(); }
  float share() const { return flags_->share; }

  /// The result, once, when it is ready. It throws what the work threw; cancelled work gives nothing.
  std::optional<Result> take() {
    std::erase_if(abandoned_, is_ready);
    if (!running() || !is_ready(future_)) return std::nullopt;
    try {
      return future_.get();
    } catch (const Cancelled&) {
      return std::nullopt;
    }
  }

 private:
  struct Flags {
    std::atomic<bool> cancelled = false;
    std::atomic<float> share = 0;
  };

  static bool is_ready(const std::future<Result>& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  std::shared_ptr<Flags> flags_ = std::make_shared<Flags>();
  // Each waits for its work as it is destroyed.
  std::vector<std::future<Result>> abandoned_;
  std::future<Result> future_;
};

}  // namespace fw
