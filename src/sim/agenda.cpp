#include "sim/agenda.h"

namespace workaday {

void Agenda::add(std::span<const WakeUp> wakeUps) {
    for (const WakeUp& wakeUp : wakeUps)
        add(wakeUp);
}

void Agenda::takeDue(Time windowStart, std::vector<WakeUp>& due) {
    std::vector<WakeUp>& slot = slotOf(windowStart);
    // A rush leaves room behind it, which would otherwise be handed round the ring for good.
    if (due.capacity() > 4 * slot.size() + 64)
        due = std::vector<WakeUp>();
    due.clear();
    due.swap(slot);
    std::erase_if(due, [&](const WakeUp& wakeUp) {
        if (wakeUp.time < windowStart + kWindow)
            return false;
        slot.push_back(wakeUp);
        return true;
    });
}

std::vector<WakeUp> Agenda::all() const {
    std::vector<WakeUp> found;
    for (const std::vector<WakeUp>& slot : ring_)
        found.insert(found.end(), slot.begin(), slot.end());
    return found;
}

} // namespace workaday
