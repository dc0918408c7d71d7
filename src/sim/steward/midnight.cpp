#include "sim/steward/midnight.h"

#include "record/commons_fold.h"

namespace workaday {
namespace {

std::optional<Vacating> reasonToLeave(const PlaceState& state, const PlaceKind& kind,
                                      const Scenario& scenario) {
    if (kind.role == PlaceRole::Public && kind.closesAfter > 0 && state.quietDays >= kind.closesAfter)
        return Vacating::NoCustomers;
    const int leaveAfter = scenario.happiness.leaveAfter;
    if (kind.role == PlaceRole::Workplace && leaveAfter > 0 && state.unhappyDays >= leaveAfter)
        return Vacating::UnhappyWorkers;
    return std::nullopt;
}

} // namespace

void endDay(const Settlement& at) {
    at.happen(EventKind::DayEnded, {}, {});
    const Commons& commons = at.commons();
    const Duration vacancy = at.scenario().upkeep.vacancy * kDay;
    for (const PlaceId place : commons.places.ids()) {
        const PlaceState& state = commons.places[place];
        if (state.isVacant) {
            if (at.now >= state.vacantSince + vacancy)
                at.happen(EventKind::Let, {}, place);
        } else if (const auto reason = reasonToLeave(state, at.world().kindOf(place), at.scenario())) {
            at.happen(EventKind::Vacated, {}, place, {}, static_cast<std::uint64_t>(*reason));
        }
    }
    for (const PersonId person : at.world().population().ids()) {
        if (!commons.standingOf(person).isAbsent || commons.standingOf(person).isOutside ||
            at.now < floorTo(at.people.situationOf(person).since, kDay) + vacancy)
            continue;
        const Population::Particulars& own = at.world().population().particularsOf(person);
        if (own.isHomeless ||
            (own.workplace && commons.places[own.workplace].isVacant && isCommuter(person, at.world())))
            continue;
        at.happen(EventKind::MovedIn, person, own.home);
        at.released.push_back(person);
    }
}

void welcomeBack(const Settlement& at) {
    for (const PersonId person : at.world().population().ids()) {
        const Population::Particulars& own = at.world().population().particularsOf(person);
        if (const Standing& standing = at.commons().standingOf(person);
            !standing.awaitsHome || standing.isOutside || own.isHomeless)
            continue;
        // With the reason for which they had left, so that a reader can tell them from a newcomer.
        at.happen(EventKind::MovedIn, person, own.home, {}, static_cast<std::uint64_t>(Leaving::HomeGone));
        at.released.push_back(person);
    }
}

} // namespace workaday
