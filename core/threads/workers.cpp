#include "core/threads/workers.h"

#include <algorithm>
#include <memory>

namespace fw {

/// The solver's loops follow each other within microseconds, which is less than a sleeping thread takes to wake.
/// An atomic's own wait would do, but with GCC 12 on Windows it misses notices.
template <typename Test>
void Workers::await(Test is_over) {
  for (int i = 0; i < 400; ++i) {
    if (is_over()) return;
    std::this_thread::yield();
  }
  std::unique_lock held(mutex_);
  changed_.wait(held, is_over);
}

void Workers::notify() {
  const std::scoped_lock held(mutex_);
  changed_.notify_all();
}

Workers::Workers(int threads)
    : count_(threads > 0 ? threads : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 16)) {
  for (int index = 1; index < count_; ++index) threads_.emplace_back([this, index] { serve(index); });
}

Workers::~Workers() {
  work_ = nullptr;
  ++round_;
  notify();
}

void Workers::serve(int index) {
  for (uint32_t round = 0;; ++round) {
    await([&] { return round_ != round; });
    if (work_ == nullptr) return;
    (*work_)(items_ * index / count_, items_ * (index + 1) / count_);
    if (--busy_ == 0) notify();
  }
}

void Workers::split(int count, const std::function<void(int, int)>& work) {
  work_ = &work;
  items_ = count;
  busy_ = count_ - 1;
  ++round_;
  notify();
  work(0, count / count_);
  await([&] { return busy_ == 0; });
}

void Workers::for_each(int count, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  split(count_, [&](int /*first*/, int /*end*/) {
    for (int index = next++; index < count; index = next++) work(index);
  });
}

void on_new_threads(int count, const std::function<void(int)>& task) {
  if (count == 1) return task(0);
  std::vector<std::exception_ptr> failures(count);
  Workers().for_each(count, [&](int index) {
    try {
      task(index);
    } catch (...) {
      failures[index] = std::current_exception();
    }
  });
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

Parallel on_threads(int threads) {
  return [workers = std::make_shared<Workers>(threads)](int count, const std::function<void(int)>& task) {
    workers->for_each(count, task);
  };
}

}  // namespace fw
