// A set of rows, kept by columns, with its indexes and a log of what has changed.
#pragma once

#include "rules/run/index.h"
#include "rules/state.h"

namespace workaday::rules {

/// Its rows are in no particular order, and removing one renumbers another.
class Relation {
public:
    /// `numbered` are the columns of things that are numbered from 0. With a key, no two rows may ever share
    /// it.
    explicit Relation(std::size_t width = 0, Mask numbered = 0, Mask key = 0)
        : columns_(width), numbered_(numbered), changes_(width) {
        addIndex(key == 0 ? maskOfAll(width) : key);
    }

    std::size_t width() const { return columns_.size(); }
    std::size_t size() const { return notes_.size(); }
    bool empty() const { return notes_.empty(); }
    const Cell* column(std::size_t column) const { return columns_[column].data(); }
    /// It points into the buffer.
    Row rowAt(RowNumber row, RowBuffer& buffer) const;
    const Note& noteAt(RowNumber row) const { return notes_[row]; }
    /// In order.
    Rows rows() const { return notedRows().rows; }
    NotedRows notedRows() const;

    bool contains(Row row) const { return noteOf(row) != nullptr; }
    /// Null if it has no such row.
    const Note* noteOf(Row row) const;
    /// It must have one.
    const Index& indexOn(Mask mask) const;
    std::span<const RowNumber> find(const Index& index, const Cell* key) const {
        return index.find(key, columns_);
    }
    /// Those that agree with a whole row in some columns.
    std::span<const RowNumber> alike(Row row, Mask mask) const;
    void addIndex(Mask mask);

    // Each returns whether it changed anything.
    bool insert(Row row, Note note = {});
    bool erase(Row row);

    void insertAll(const Relation& other);
    /// Makes its rows those of the other, leaving alone those that they share.
    void become(const Relation& other);
    /// The same for those of its rows that have one of some values in a column, which must be indexed.
    void become(const Relation& other, std::size_t column, std::span<const Cell> values);
    /// The same for the few rows that begin with one value.
    void replace(Cell subject, const Rows& rows);
    /// It logs nothing.
    void clear();

    /// From now on it logs each row that comes or goes.
    void startLogging() { isLogging_ = true; }
    /// A row is in it once for each time that it came or went.
    const Rows& changes() const { return changes_; }
    void forgetChanges() { changes_.clear(); }
    /// Goes on with the log of one that it stands in for.
    void takeLogOf(Relation& other) {
        changes_ = std::move(other.changes_);
        isLogging_ = other.isLogging_;
    }

private:
    void eraseAt(RowNumber row);

    Columns columns_;
    std::vector<Note> notes_;
    Mask numbered_;
    /// The first is on its key, or else on all columns.
    std::vector<Index> indexes_;
    Rows changes_;
    bool isLogging_ = false;
};

} // namespace workaday::rules
