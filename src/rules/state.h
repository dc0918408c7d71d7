// All that some rules carry from one tick to the next, as a value that other rules can take over.
#pragma once

#include "rules/fault.h"
#include "rules/rows.h"

#include <optional>

namespace workaday::rules {

/// Ticks are numbered by their second since the midnight that begins day 1.
using Tick = std::int64_t;

struct Note {
    /// The tick whose rules gave the row, or −1. In a recursion it is the round.
    Tick since = -1;
    /// When a timer runs out. In a queue it orders those who wait.
    double until = 0;

    bool operator==(const Note&) const = default;
};

struct NotedRows {
    Rows rows;
    std::vector<Note> notes;

    void add(Row row, Note note) {
        rows.add(row);
        notes.push_back(note);
    }
    NotedRows sorted() const {
        NotedRows ordered{Rows(rows.width()), {}};
        for (const std::size_t index : rows.order())
            ordered.add(rows[index], notes[index]);
        return ordered;
    }
    bool operator==(const NotedRows&) const = default;
};

struct SavedTable {
    std::string name;
    /// Its role, types and keys. Other rules take it over only if they give it the same.
    std::string shape;
    NotedRows held;
    // At the next tick. In a queue, `coming` has those who wait.
    Rows going;
    NotedRows coming;

    bool operator==(const SavedTable&) const = default;
};

/// Its rows are in order, so it does not depend on threads or on how it was come to.
struct State {
    std::vector<SavedTable> tables;
    /// Why the rules have stopped, if they have.
    std::optional<Fault> fault;

    bool operator==(const State&) const = default;
    std::size_t bytes() const {
        std::size_t total = 0;
        for (const SavedTable& table : tables)
            total += (table.held.rows.size() + table.going.size() + table.coming.rows.size()) *
                     (table.going.width() * sizeof(Cell) + sizeof(Note));
        return total;
    }
};

} // namespace workaday::rules
