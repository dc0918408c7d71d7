#include "sim/agenda.h"

#include <utility>

namespace workaday {

void Agenda::add(std::span<const WakeUp> wakeUps) {
    for (const WakeUp& wakeUp : wakeUps)
        add(wakeUp);
}

void Agenda::allowReplacing(std::size_t first, std::size_t count) {
    const std::vector<WakeUp> pending = all();
    *this = {};
    first_ = first;
    latest_.assign(count, kNone);
    add(pending);
}

void Agenda::takeDue(Time start, Duration length, std::vector<WakeUp>& due) {
    std::vector<WakeUp>& slot = slotOf(start);
    due.resize(slot.size());
    // Each is written to both lists and counted in one, since a branch would often be guessed wrong.
    std::size_t taken = 0;
    std::size_t kept = 0;
    for (const WakeUp wakeUp : slot) {
        const bool isDue = wakeUp.time < start + length;
        due[taken] = slot[kept] = wakeUp;
        taken += isDue ? 1 : 0;
        kept += isDue ? 0 : 1;
    }
    due.resize(taken);
    slot.resize(kept);
    if (!latest_.empty())
        std::erase_if(due, [&](const WakeUp& wakeUp) {
            Time& latest = latest_[wakeUp.person.index() - first_];
            return latest != wakeUp.time || std::exchange(latest, kNone) == kNone;
        });
    // A rush leaves room behind it, which would otherwise be held for good.
    if (slot.capacity() > 4 * (taken + kept) + 64)
        slot.shrink_to_fit();
}

std::vector<WakeUp> Agenda::all() const {
    std::vector<WakeUp> found;
    for (std::size_t slot = 0; slot < latest_.size(); ++slot)
        if (latest_[slot] != kNone)
            found.push_back({latest_[slot], PersonId(first_ + slot)});
    if (!latest_.empty())
        return found;
    for (const std::vector<WakeUp>& slot : ring_)
        found.insert(found.end(), slot.begin(), slot.end());
    return found;
}

} // namespace workaday
