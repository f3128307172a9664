// Arrays of many megabytes, which are walked in every step.
#pragma once

#include <cstddef>
#include <vector>

namespace fw {

/// A hint to the system, where it takes one. With small pages, a tenth of such a walk goes on looking them up.
void prefer_large_pages(void* start, size_t bytes);

template <typename Item>
void reserve_large(std::vector<Item>& items, size_t count) {
  items.reserve(count);
  prefer_large_pages(items.data(), count * sizeof(Item));
}

template <typename Item>
std::vector<Item> large_array(size_t count, const Item& fill = Item{}) {
  std::vector<Item> items;
  reserve_large(items, count);
  items.assign(count, fill);
  return items;
}

}  // namespace fw
