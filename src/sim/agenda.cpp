#include "sim/agenda.h"

namespace workaday {

void Agenda::add(std::span<const WakeUp> wakeUps) {
    for (const WakeUp& wakeUp : wakeUps)
        add(wakeUp);
}

void Agenda::takeDue(Time windowStart, std::vector<WakeUp>& due) {
    std::vector<WakeUp>& slot = slotOf(windowStart);
    due.resize(slot.size());
    // Each is written to both lists and counted in one, since a branch would often be guessed wrong.
    std::size_t taken = 0;
    std::size_t kept = 0;
    for (const WakeUp wakeUp : slot) {
        const bool isDue = wakeUp.time < windowStart + kWindow;
        due[taken] = slot[kept] = wakeUp;
        taken += isDue ? 1 : 0;
        kept += isDue ? 0 : 1;
    }
    due.resize(taken);
    slot.resize(kept);
    // A rush leaves room behind it, which would otherwise be held for good.
    if (slot.capacity() > 4 * (taken + kept) + 64)
        slot.shrink_to_fit();
}

std::vector<WakeUp> Agenda::all() const {
    std::vector<WakeUp> found;
    for (const std::vector<WakeUp>& slot : ring_)
        found.insert(found.end(), slot.begin(), slot.end());
    return found;
}

} // namespace workaday
