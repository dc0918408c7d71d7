// Everyone's one pending wake-up, filed by the window that it falls in.
#pragma once

#include "base/id.h"
#include "base/time.h"

namespace workaday {

/// The engine's stride. Windows are aligned to the clock, and inputs fall between them.
inline constexpr Duration kWindow = 10 * kSecond;

/// A calendar queue (Brown, 1988): a ring of windows, each a list linked through the people in it.
class Agenda {
public:
    explicit Agenda(std::size_t people);

    /// The person must have no wake-up pending.
    void add(PersonId person, Time time);

    /// Replaces `due` with those whose wake-up is in the window, in no particular order, and takes them off.
    void takeDue(Time windowStart, std::vector<PersonId>& due);

    /// The time last given to add.
    Time wakeUpOf(PersonId person) const { return entries_[person].time; }

private:
    struct Entry {
        Time time;
        PersonId next;
    };

    PersonId& firstIn(Time time);

    IdVector<PersonId, Entry> entries_;
    std::vector<PersonId> ring_;
};

} // namespace workaday
