#include "rules/run/relation.h"

#include <algorithm>

namespace workaday::rules {

Row Relation::rowAt(RowNumber row, RowBuffer& buffer) const {
    for (std::size_t column = 0; column < width(); ++column)
        buffer[column] = columns_[column][row];
    return {buffer.data(), width()};
}

NotedRows Relation::notedRows() const {
    NotedRows all{Rows(width()), {}};
    RowBuffer buffer;
    for (RowNumber row = 0; row < size(); ++row)
        all.add(rowAt(row, buffer), notes_[row]);
    return all.sorted();
}

const Note* Relation::noteOf(Row row) const {
    if (indexes_.front().mask() == maskOfAll(width())) {
        const std::span found = find(indexes_.front(), row.data());
        return found.empty() ? nullptr : &notes_[found.front()];
    }
    const std::span found = alike(row, indexes_.front().mask());
    for (std::size_t column = 0; column < width(); ++column)
        if (found.empty() || columns_[column][found.front()] != row[column])
            return nullptr;
    return &notes_[found.front()];
}

const Index& Relation::indexOn(Mask mask) const {
    return *std::ranges::find(indexes_, mask, &Index::mask);
}

std::span<const RowNumber> Relation::alike(Row row, Mask mask) const {
    RowBuffer key;
    for (std::size_t column = 0, part = 0; column < width(); ++column)
        if ((mask & maskOf(column)) != 0)
            key[part++] = row[column];
    return find(indexOn(mask), key.data());
}

void Relation::addIndex(Mask mask) {
    if (std::ranges::count(indexes_, mask, &Index::mask) > 0)
        return;
    Index& index = indexes_.emplace_back(mask, std::has_single_bit(mask) && (mask & numbered_) != 0);
    for (RowNumber row = 0; row < size(); ++row)
        index.add(row, columns_);
}

bool Relation::insert(Row row, Note note) {
    const auto number = static_cast<RowNumber>(size());
    Index& first = indexes_.front();
    const bool isAddedAtOnce = first.mask() == maskOfAll(width()) && !first.hasDirectSlots();
    if (isAddedAtOnce ? !first.addIfNew(number, row, columns_) : contains(row))
        return false;
    for (std::size_t column = 0; column < width(); ++column)
        columns_[column].push_back(row[column]);
    for (Index& index : std::span(indexes_).subspan(isAddedAtOnce ? 1 : 0))
        index.add(number, columns_);
    notes_.push_back(note);
    if (isLogging_)
        changes_.add(row);
    return true;
}

bool Relation::erase(Row row) {
    const Note* note = noteOf(row);
    if (note)
        eraseAt(static_cast<RowNumber>(note - notes_.data()));
    return note != nullptr;
}

void Relation::eraseAt(RowNumber row) {
    if (RowBuffer buffer; isLogging_)
        changes_.add(rowAt(row, buffer));
    const auto last = static_cast<RowNumber>(size() - 1);
    for (Index& index : indexes_) {
        index.remove(row, columns_);
        if (row != last)
            index.renumber(last, row, columns_);
    }
    for (std::vector<Cell>& column : columns_) {
        column[row] = column.back();
        column.pop_back();
    }
    notes_[row] = notes_.back();
    notes_.pop_back();
}

void Relation::become(const Relation& other) {
    RowBuffer buffer;
    for (auto row = static_cast<RowNumber>(size()); row-- > 0;)
        if (!other.contains(rowAt(row, buffer)))
            eraseAt(row);
    insertAll(other);
}

void Relation::become(const Relation& other, std::size_t column, std::span<const Cell> values) {
    const Index& index = indexOn(maskOf(column));
    RowBuffer buffer;
    thread_local std::vector<RowNumber> stale;
    stale.clear();
    for (const Cell& value : values)
        for (const RowNumber row : find(index, &value))
            if (!other.contains(rowAt(row, buffer)))
                stale.push_back(row);
    // From the last, so that none of them is renumbered before its turn.
    std::ranges::sort(stale, std::greater());
    for (const RowNumber row : stale)
        eraseAt(row);
    insertAll(other);
}

void Relation::replace(Cell subject, const Rows& rows) {
    addIndex(maskOf(0));
    RowBuffer buffer;
    const auto isStale = [&](RowNumber held) {
        const Row old = rowAt(held, buffer);
        for (const Row row : rows)
            if (std::ranges::equal(row, old))
                return false;
        return true;
    };
    for (;;) {
        const std::span held = find(indexOn(maskOf(0)), &subject);
        const auto stale = std::ranges::find_if(held, isStale);
        if (stale == held.end())
            break;
        eraseAt(*stale);
    }
    for (const Row row : rows)
        insert(row);
}

void Relation::insertAll(const Relation& other) {
    RowBuffer buffer;
    for (RowNumber row = 0; row < other.size(); ++row)
        insert(other.rowAt(row, buffer), other.notes_[row]);
}

void Relation::clear() {
    if (empty())
        return;
    for (std::vector<Cell>& column : columns_)
        column.clear();
    notes_.clear();
    for (Index& index : indexes_)
        index.clear();
}

} // namespace workaday::rules
