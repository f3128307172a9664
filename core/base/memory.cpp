#include "core/base/memory.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace fw {

void prefer_large_pages([[maybe_unused]] void* start, [[maybe_unused]] size_t bytes) {
#ifdef __linux__
  constexpr size_t kPage = size_t{2} << 20;
  if (std::align(kPage, kPage, start, bytes) != nullptr) madvise(start, bytes / kPage * kPage, MADV_HUGEPAGE);
#endif
}

}  // namespace fw
