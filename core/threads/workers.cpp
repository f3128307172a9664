#include "core/threads/workers.h"

#include <algorithm>
#include <memory>

namespace fw {
namespace {

/// The solver's loops follow each other within microseconds, which is less than a sleeping thread takes to wake.
template <typename T>
void await_change(const std::atomic<T>& value, T old) {
  for (int i = 0; i < 400 && value == old; ++i) std::this_thread::yield();
  value.wait(old);
}

}  // namespace

Workers::Workers(int threads)
    : count_(threads > 0 ? threads : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 16)) {
  for (int index = 1; index < count_; ++index) threads_.emplace_back([this, index] { serve(index); });
}

Workers::~Workers() {
  work_ = nullptr;
  ++round_;
  round_.notify_all();
}

void Workers::serve(int index) {
  for (uint32_t round = 0;; ++round) {
    await_change(round_, round);
    if (work_ == nullptr) return;
    (*work_)(items_ * index / count_, items_ * (index + 1) / count_);
    --busy_;
    busy_.notify_one();
  }
}

void Workers::split(int count, const std::function<void(int, int)>& work) {
  work_ = &work;
  items_ = count;
  busy_ = count_ - 1;
  ++round_;
  round_.notify_all();
  work(0, count / count_);
  for (int left = busy_; left > 0; left = busy_) await_change(busy_, left);
}

void Workers::for_each(int count, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  split(count_, [&](int /*first*/, int /*end*/) {
    for (int index = next++; index < count; index = next++) work(index);
  });
}

Parallel on_threads(int threads) {
  return [workers = std::make_shared<Workers>(threads)](int count, const std::function<void(int)>& task) {
    workers->for_each(count, task);
  };
}

}  // namespace fw
