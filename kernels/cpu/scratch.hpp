#pragma once

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <cstdint>
#include <new>

namespace toruslife {

/// A thread's working memory, aligned for any vector and kept from one job to the next.
template <class Item>
class Scratch {
 public:
  /// The items hold zeros, or whatever an earlier job left.
  Item* at_least(std::int64_t count) {
    if (count > count_) {
      auto larger = hwy::AllocateAligned<Item>(count);
      if (!larger) throw std::bad_alloc();
      std::fill_n(larger.get(), count, Item{});
      items_ = std::move(larger);
      count_ = count;
    }
    return items_.get();
  }

  Item* zeroed(std::int64_t count) {
    Item* items = at_least(count);
    std::fill_n(items, count, Item{});
    return items;
  }

 private:
  hwy::AlignedFreeUniquePtr<Item[]> items_;
  std::int64_t count_ = 0;
};

}  // namespace toruslife
