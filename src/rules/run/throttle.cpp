#include "rules/run/throttle.h"

namespace workaday::rules {

Throttle::Throttle(std::size_t width, std::size_t pace, std::int64_t seed, const SavedTable* saved)
    : pace_(pace), seed_(seed), line_(width), front_(width) {
    for (std::size_t index = 0; saved && index < saved->coming.rows.size(); ++index) {
        const Row row = saved->coming.rows[index];
        if (line_.insert(row, saved->coming.notes[index]))
            order_.emplace(saved->coming.notes[index].until, OwnRow(row.begin(), row.end()));
    }
}

void Throttle::pass(const Relation& waiting, Relation& passing, Tick tick, bool isFirst) {
    if (isFirst)
        for (const Rows& rows : {line_.rows(), waiting.rows()})
            for (const Row row : rows)
                follow(row, waiting, tick);
    for (const Row row : waiting.changes())
        follow(row, waiting, tick);
    RowBuffer buffer;
    for (RowNumber row = 0; row < front_.size(); ++row)
        follow(front_.rowAt(row, buffer), waiting, tick);

    front_.clear();
    while (!order_.empty() && front_.size() < pace_) {
        const OwnRow row = order_.begin()->second;
        front_.insert(row);
        leave(row);
    }
    passing.become(front_);
}

/// Those who join in one tick are put in a keyed order, which favours nobody.
void Throttle::follow(Row row, const Relation& waiting, Tick tick) {
    if (!waiting.contains(row))
        return leave(row);
    std::uint64_t state = mixed(firstStateOf(seed_), static_cast<Cell>(tick));
    for (const Cell cell : row)
        state = mixed(state, cell);
    if (const Note note{tick, static_cast<double>(tick) + unitOf(state) / 2}; line_.insert(row, note))
        order_.emplace(note.until, OwnRow(row.begin(), row.end()));
}

void Throttle::leave(Row row) {
    if (const Note* note = line_.noteOf(row)) {
        order_.erase({note->until, OwnRow(row.begin(), row.end())});
        line_.erase(row);
    }
}

} // namespace workaday::rules
