// Saved states of something that has a history, so that a seek need not replay it all.
#pragma once

#include <cstdint>
#include <map>
#include <memory>

namespace fw {

/// When they outgrow their budget, every other one goes, so they stay spread over all that has been played.
template <typename State>
class Checkpoints {
 public:
  /// `first_gap` is in steps.
  void start(int64_t first_gap, size_t budget) {
    saved_.clear();
    gap_ = first_gap;
    budget_ = budget;
  }

  void offer(int64_t step, const State& state, size_t size) {
    if (step % gap_ != 0 || saved_.contains(step) || size > budget_) return;
    while (bytes() + size > budget_) {
      gap_ *= 2;
      std::erase_if(saved_, [&](const auto& entry) { return entry.first % gap_ != 0; });
    }
    if (step % gap_ == 0) saved_[step] = {std::make_shared<const State>(state), size};
  }

  /// The last one at or before that step, or null.
  const State* before(int64_t step) const {
    const auto after = saved_.upper_bound(step);
    return after == saved_.begin() ? nullptr : std::prev(after)->second.state.get();
  }

  size_t bytes() const {
    size_t total = 0;
    for (const auto& [step, entry] : saved_) total += entry.size;
    return total;
  }

 private:
  struct Entry {
    std::shared_ptr<const State> state;
    size_t size = 0;
  };

  std::map<int64_t, Entry> saved_;
  int64_t gap_ = 1;
  size_t budget_ = 0;
};

}  // namespace fw
