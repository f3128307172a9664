// Results that are slow to work out, and never change, shared among all who ask with the same key.
#pragma once

#include <memory>
#include <vector>

namespace fw {

/// It keeps nothing alive: a result is known for as long as somebody holds it.
template <typename Key, typename Value>
class Memo {
 public:
  template <typename Make>
  std::shared_ptr<const Value> get(const Key& key, Make make) {
    for (const Entry& entry : entries_) {
      if (std::shared_ptr<const Value> known = entry.key == key ? entry.value.lock() : nullptr) return known;
    }
    auto made = std::make_shared<const Value>(make());
    entries_.push_back({key, made});
    return made;
  }
  void learn_from(const Memo& other) { entries_.insert(entries_.end(), other.entries_.begin(), other.entries_.end()); }
  /// Lets go of the keys of results that are gone.
  void trim() {
    std::erase_if(entries_, [](const Entry& entry) { return entry.value.expired(); });
  }

 private:
  struct Entry {
    Key key;
    std::weak_ptr<const Value> value;
  };
  std::vector<Entry> entries_;
};

}  // namespace fw
