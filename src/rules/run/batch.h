// The registers of a plan for some rows, few enough to stay in the nearest cache.
#pragma once

#include "rules/plan.h"

#include <algorithm>
#include <array>
#include <vector>

namespace workaday::rules {

inline constexpr std::size_t kBatchRows = 256;

/// Its memory is the thread's, and is used again by the next. So batches must end in the opposite order to
/// their making.
class Batch {
public:
    explicit Batch(std::size_t registers) {
        Pool& own = pool();
        own.blocks.resize(std::max(own.blocks.size(), own.taken + 1));
        std::vector<Column>& block = own.blocks[own.taken++];
        if (block.size() < registers)
            block.resize(registers);
        columns_ = block.data();
    }
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch() { --pool().taken; }

    Cell* operator[](std::size_t holder) const { return columns_[holder].cells.data(); }

    std::size_t rows = 0;

private:
    /// A little longer than it need be, so that columns do not all compete for the same sets of the cache.
    struct alignas(64) Column {
        std::array<Cell, kBatchRows + 8> cells;
    };
    struct Pool {
        std::vector<std::vector<Column>> blocks;
        std::size_t taken = 0;
    };

    static Pool& pool() {
        thread_local Pool own;
        return own;
    }

    Column* columns_;
};

} // namespace workaday::rules
