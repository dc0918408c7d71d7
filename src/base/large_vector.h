// A vector that may grow to many megabytes and be read in no order.
#pragma once

#include <cstddef>
#include <vector>

namespace workaday {

void* allocateLarge(std::size_t bytes);
void freeLarge(void* block, std::size_t bytes);

/// Large blocks ask for huge pages. With small ones, nearly every read would first miss the page table too.
template <typename Item>
struct LargeAllocator {
    using value_type = Item;

    LargeAllocator() = default;
    template <typename Other>
    explicit LargeAllocator(const LargeAllocator<Other>& /*other*/) {}

    Item* allocate(std::size_t count) { return static_cast<Item*>(allocateLarge(count * sizeof(Item))); }
    void deallocate(Item* items, std::size_t count) { freeLarge(items, count * sizeof(Item)); }
    bool operator==(const LargeAllocator&) const = default;
};

template <typename Item>
using LargeVector = std::vector<Item, LargeAllocator<Item>>;

} // namespace workaday
