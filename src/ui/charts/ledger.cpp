#include "ui/charts/ledger.h"

#include "record/details.h"
#include "ui/document/wording.h"

namespace workaday {

std::shared_ptr<const Ledger> Ledger::of(const Record& record, Period period) {
    // Spares a large city without commons the two seeks.
    if (!record.worldAt(period.to)->needsCommons())
        return nullptr;
    const Moment first = record.momentAt(period.from);
    const Moment last = record.momentAt(period.to);
    const Commons* before = first.people().commons();
    const Commons* after = last.people().commons();
    if (!after)
        return nullptr;
    auto ledger = std::make_shared<Ledger>();
    const PlaceState unused;
    for (const PlaceId place : after->places.ids()) {
        const PlaceState& was =
            before && place.index() < before->places.size() ? before->places[place] : unused;
        const PlaceState& is = after->places[place];
        ledger->entries_.add({is.visits - was.visits, is.refused - was.refused, is.takings - was.takings});
    }
    if (after->totals.movedIn == 0)
        return ledger;
    for (const PersonId person : first.everyone())
        if (before && before->standingOf(person).generation > 0)
            ledger->arrivals_[person].assign(before->standingOf(person).generation, period.from);
    const EventLog& events = record.events();
    for (std::size_t index = first.eventCount(); index < last.eventCount(); ++index)
        if (events.kindOf(index) == EventKind::MovedIn && bringsNewcomer(events[index]))
            ledger->arrivals_[events.personOf(index)].push_back(events.timeOf(index));
    return ledger;
}

std::uint32_t Ledger::generationOf(PersonId person, Time time) const {
    const auto found = arrivals_.find(person);
    return found == arrivals_.end()
               ? 0
               : static_cast<std::uint32_t>(std::ranges::upper_bound(found->second, time) -
                                            found->second.begin());
}

} // namespace workaday
