// Finds the rows of a table that have given values in some columns.
#pragma once

#include "rules/rows.h"

#include <array>

namespace workaday::rules {

using RowNumber = std::uint32_t;
using Columns = std::vector<std::vector<Cell>>;

/// Greater numbers are hashed, so that one stray number cannot take much memory.
inline constexpr Cell kMostDirect = 1 << 21;

/// A hash table with linear probing. It holds no keys: it reads them from the columns, which are passed to
/// it.
class Index {
public:
    /// A direct one has one column, of things that are numbered from 0, and a slot for each number. That
    /// spares the hash and the comparison of keys, which are most of the time of finding one.
    explicit Index(Mask mask, bool isDirect = false);

    Mask mask() const { return mask_; }
    /// `key` has a cell for each of its columns. The rows are in no particular order, and last until a
    /// change.
    std::span<const RowNumber> find(const Cell* key, const Columns& columns) const;

    bool hasDirectSlots() const { return directEnd_ > 0; }
    /// One search in place of find and add, for an index with no direct slots. The row is put in the columns
    /// next.
    bool addIfNew(RowNumber row, Row key, const Columns& columns);

    // The row must be in the columns.
    void add(RowNumber row, const Columns& columns);
    void remove(RowNumber row, const Columns& columns);
    void renumber(RowNumber from, RowNumber to, const Columns& columns);
    void clear();

private:
    static constexpr std::uint32_t kNone = ~std::uint32_t{0};

    struct Slot {
        std::uint32_t hash = 0;
        /// One with the key; none if the slot is free.
        RowNumber row = kNone;
        /// Only a key that has had several rows has one.
        std::uint32_t list = kNone;
    };

    std::uint32_t hashOf(const Cell* key) const;
    /// The key's, or the free one that it would take.
    std::size_t slotOf(const Cell* key, std::uint32_t hash, const Columns& columns) const;
    /// The same for a row's key. It sets the slot's hash.
    Slot& slotOf(RowNumber row, const Columns& columns);
    bool isDirect(Cell key) const { return key >= 0 && key < directEnd_; }
    bool isHashed(RowNumber row, const Columns& columns) const {
        return directEnd_ == 0 || !isDirect(columns[keyColumns_.front()][row]);
    }
    void list(std::uint32_t list, RowNumber row);
    void free(std::size_t slot);
    void grow();

    Mask mask_;
    std::vector<std::uint8_t> keyColumns_;
    std::vector<Slot> slots_;
    std::vector<Slot> direct_;
    Cell directEnd_;
    std::size_t keys_ = 0;
    std::vector<std::vector<RowNumber>> lists_;
    std::vector<std::uint32_t> spareLists_;
    /// Of each row that is in a list, its place there.
    std::vector<std::uint32_t> places_;
};

/// Room for any row or key.
using RowBuffer = std::array<Cell, 20>;

} // namespace workaday::rules
