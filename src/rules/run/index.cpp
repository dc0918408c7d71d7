#include "rules/run/index.h"

#include <algorithm>

namespace workaday::rules {
namespace {

constexpr std::size_t kFewestSlots = 8;
/// In a table that fits the nearest cache, a collision costs more than room does.
constexpr std::size_t kMostSparseSlots = 512;

std::size_t slotsFor(std::size_t keys) {
    return std::max(std::min(8 * keys, kMostSparseSlots), 2 * keys);
}

} // namespace

Index::Index(Mask mask, bool isDirect)
    : mask_(mask), slots_(kFewestSlots), directEnd_(isDirect ? kMostDirect : 0) {
    for (std::uint8_t column = 0; mask >> column != 0; ++column)
        if ((mask & maskOf(column)) != 0)
            keyColumns_.push_back(column);
}

std::uint32_t Index::hashOf(const Cell* key) const {
    std::uint64_t hash = 0;
    for (std::size_t part = 0; part < keyColumns_.size(); ++part)
        hash = mixed(hash, key[part]);
    return static_cast<std::uint32_t>(hash);
}

std::size_t Index::slotOf(const Cell* key, std::uint32_t hash, const Columns& columns) const {
    const std::size_t last = slots_.size() - 1;
    for (std::size_t at = hash & last;; at = (at + 1) & last) {
        const Slot& slot = slots_[at];
        if (slot.row == kNone)
            return at;
        if (slot.hash != hash)
            continue;
        std::size_t part = 0;
        while (part < keyColumns_.size() && columns[keyColumns_[part]][slot.row] == key[part])
            ++part;
        if (part == keyColumns_.size())
            return at;
    }
}

Index::Slot& Index::slotOf(RowNumber row, const Columns& columns) {
    if (!isHashed(row, columns)) {
        const auto number = static_cast<std::size_t>(static_cast<int>(columns[keyColumns_.front()][row]));
        if (number >= direct_.size())
            direct_.resize(number + 1);
        return direct_[number];
    }
    RowBuffer key;
    for (std::size_t part = 0; part < keyColumns_.size(); ++part)
        key[part] = columns[keyColumns_[part]][row];
    const std::uint32_t hash = hashOf(key.data());
    Slot& slot = slots_[slotOf(key.data(), hash, columns)];
    slot.hash = hash;
    return slot;
}

std::span<const RowNumber> Index::find(const Cell* key, const Columns& columns) const {
    const bool isNumber = directEnd_ > 0 && isDirect(*key);
    const auto number = isNumber ? static_cast<std::size_t>(static_cast<int>(*key)) : 0;
    if (isNumber && number >= direct_.size())
        return {};
    const Slot& slot = isNumber ? direct_[number] : slots_[slotOf(key, hashOf(key), columns)];
    if (slot.list != kNone)
        return lists_[slot.list];
    return {&slot.row, slot.row == kNone ? 0U : 1U};
}

bool Index::addIfNew(RowNumber row, Row key, const Columns& columns) {
    const std::uint32_t hash = hashOf(key.data());
    Slot& slot = slots_[slotOf(key.data(), hash, columns)];
    if (slot.row != kNone)
        return false;
    slot = {hash, row};
    if (slotsFor(++keys_) > slots_.size())
        grow();
    return true;
}

void Index::add(RowNumber row, const Columns& columns) {
    Slot& slot = slotOf(row, columns);
    if (slot.row == kNone) {
        slot.row = row;
        if (isHashed(row, columns) && slotsFor(++keys_) > slots_.size())
            grow();
        return;
    }
    if (slot.list == kNone) {
        if (spareLists_.empty()) {
            spareLists_.push_back(static_cast<std::uint32_t>(lists_.size()));
            lists_.emplace_back();
        }
        slot.list = spareLists_.back();
        spareLists_.pop_back();
        list(slot.list, slot.row);
    }
    list(slot.list, row);
}

void Index::list(std::uint32_t list, RowNumber row) {
    places_.resize(std::max<std::size_t>(places_.size(), row + 1));
    places_[row] = static_cast<std::uint32_t>(lists_[list].size());
    lists_[list].push_back(row);
}

void Index::remove(RowNumber row, const Columns& columns) {
    Slot& slot = slotOf(row, columns);
    if (slot.list != kNone) {
        std::vector<RowNumber>& rows = lists_[slot.list];
        places_[rows.back()] = places_[row];
        rows[places_[row]] = rows.back();
        rows.pop_back();
        if (!rows.empty()) {
            slot.row = rows.front();
            return;
        }
        spareLists_.push_back(slot.list);
    }
    if (isHashed(row, columns))
        free(static_cast<std::size_t>(&slot - slots_.data()));
    else
        slot = {};
}

void Index::renumber(RowNumber from, RowNumber to, const Columns& columns) {
    Slot& slot = slotOf(from, columns);
    slot.row = to;
    if (slot.list != kNone)
        lists_[slot.list][places_[to] = places_[from]] = to;
}

/// Moves later keys back, so that no search ends early at the hole.
void Index::free(std::size_t slot) {
    const std::size_t last = slots_.size() - 1;
    for (std::size_t next = (slot + 1) & last; slots_[next].row != kNone; next = (next + 1) & last) {
        if (((next - slots_[next].hash) & last) >= ((next - slot) & last)) {
            slots_[slot] = slots_[next];
            slot = next;
        }
    }
    slots_[slot] = {};
    --keys_;
}

void Index::grow() {
    std::vector<Slot> larger(2 * slots_.size());
    for (const Slot& slot : slots_) {
        if (slot.row == kNone)
            continue;
        std::size_t at = slot.hash & (larger.size() - 1);
        while (larger[at].row != kNone)
            at = (at + 1) & (larger.size() - 1);
        larger[at] = slot;
    }
    slots_ = std::move(larger);
}

void Index::clear() {
    slots_.assign(std::min(slots_.size(), std::bit_ceil(2 * slotsFor(keys_) + kFewestSlots)), {});
    direct_.clear();
    keys_ = 0;
    lists_.clear();
    spareLists_.clear();
}

} // namespace workaday::rules
