// How the runtime shares work among threads that its host provides.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

#include "core/base/target.h"

namespace fw {

/// Calls the task once with each index below the count, in any order and on any threads, and returns when all are
/// done. An empty one leaves the work to the calling thread.
using Parallel = std::function<void(int, const std::function<void(int)>&)>;

/// Calls `work(first, end)` on runs that tile the range. Their lengths are multiples of `grain`, but for the last.
template <typename Work>
void parallel_for(const Parallel& parallel, size_t first, size_t end, size_t grain, Work work) {
  if (!parallel || end - first < 2 * grain) return work(first, end);
  parallel(static_cast<int>((end - first + grain - 1) / grain), [&](int index) {
    const size_t from = first + static_cast<size_t>(index) * grain;
    work(from, std::min(from + grain, end));
  });
}

}  // namespace fw
