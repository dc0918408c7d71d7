#include "mind/diary.h"

#include "base/dice.h"

#include <algorithm>

namespace workaday {
namespace {

/// With the widest spread, a whole day's span can reach into the second day after its own.
constexpr int kDaysAround = 2;

int todayOf(const Person& person) {
    return dayOf(person.now() - person.profile().shift + kDay) - 1;
}

Dice diceFor(const Person& person, Purpose purpose, const Routines::Entry& entry, int day) {
    return {person.world().scenario().seed, purpose, person.id().index(),
            entry.key + static_cast<std::uint64_t>(day)};
}

/// The person's own start is within the entry's spread of this, which mostly spares the dice.
Time usualStartOf(const Person& person, const Routines::Entry& entry, int day) {
    return startOfDay(day) + entry.start + person.profile().shift;
}

Occurrence occurrenceOf(const Person& person, const Routines::Entry& entry, int day) {
    Time start = usualStartOf(person, entry, day);
    if (entry.spread > Duration(0))
        start += durationOf(diceFor(person, Purpose("spread"), entry, day).between(-1, 1), entry.spread);
    return {&entry, day, start};
}

bool isFollowedAtOnce(const Occurrence& span, const Routines::Week& week) {
    const Duration end = span.entry->start + span.entry->length;
    return std::ranges::any_of(week.spans, [&](const Routines::Entry& next) {
        return next.start == end % kDay && next.fallsOn(span.day + static_cast<int>(end / kDay));
    });
}

auto placeInDiary(const Occurrence& occurrence) {
    return std::pair(occurrence.start, occurrence.entry->index);
}

/// It may pass over those before `from` or after `until`, which the visit can bring forward.
template <typename Visit>
void visitOneOffs(const Person& person, Time from, const Time& until, Visit visit) {
    const int today = todayOf(person);
    for (const OneOffId id : weekOf(person).oneOffs) {
        const Routines::Entry& entry = person.world().model().routines().oneOff(id);
        for (int day = today - kDaysAround; day <= today + kDaysAround; ++day) {
            const Time usual = usualStartOf(person, entry, day);
            if (usual - entry.spread > until)
                break;
            if (usual + entry.spread < from || !entry.fallsOn(day))
                continue;
            if (const Occurrence found = occurrenceOf(person, entry, day);
                found.start >= person.world().start())
                visit(found);
        }
    }
}

} // namespace

const Routines::Week& weekOf(const Person& person) {
    return person.world().model().routines().weekOf(person.profile().schedule);
}

Agendum agendumOf(const Person& person) {
    const Routines::Week& week = weekOf(person);
    const int today = todayOf(person);
    // Nothing of a later day can begin before this.
    Agendum agendum{.until = startOfDay(today + kDaysAround) + person.profile().shift + kDay / 2};
    // Spreads can swap two starts, and then the span that the schedule has later stays in force.
    const auto rankOf = [](const Occurrence& span) { return std::pair(span.day, span.entry->start); };
    for (const Routines::Entry& entry : week.spans) {
        for (int day = today + kDaysAround; day >= today - kDaysAround; --day) {
            const Time usual = usualStartOf(person, entry, day);
            const bool isOutranked = agendum.span && rankOf({&entry, day}) <= rankOf(agendum.span);
            if (isOutranked && usual + entry.spread <= person.now())
                break;
            if (usual - entry.spread > agendum.until || !entry.fallsOn(day))
                continue;
            const Occurrence span = occurrenceOf(person, entry, day);
            if (span.start > person.now())
                agendum.until = std::min(agendum.until, span.start);
            else if (!isOutranked)
                agendum.span = span;
        }
    }
    if (agendum.span && !isFollowedAtOnce(agendum.span, week)) {
        if (const Time end = agendum.span.start + agendum.span.entry->length; end > person.now())
            agendum.until = std::min(agendum.until, end);
        else
            agendum.span = {};
    }
    agendum.isFree = agendum.span ? agendum.span.entry->isFree : week.areGapsFree;
    return agendum;
}

std::vector<Occurrence> oneOffsAround(const Person& person) {
    std::vector<Occurrence> found;
    visitOneOffs(person, person.world().start(), kNever,
                 [&](const Occurrence& oneOff) { found.push_back(oneOff); });
    std::ranges::sort(found, {}, placeInDiary);
    return found;
}

double rollFor(const Person& person, const Occurrence& oneOff) {
    return diceFor(person, Purpose("one-off"), *oneOff.entry, oneOff.day).unit();
}

NextOneOff nextOneOffOf(const Person& person) {
    NextOneOff next;
    if (weekOf(person).oneOffs.empty())
        return next;
    const Cursor& last = person.memory()->oneOff;
    const Time lapsed = person.now() - durationOf(person.world().scenario().routineHead.lapses, kMinute);
    auto passed = std::pair(lapsed, std::uint8_t{0});
    if (last.hasBegun()) {
        Occurrence begun =
            occurrenceOf(person, person.world().model().routines().oneOff(OneOffId(last.entry)), last.day);
        begun.start = std::min(begun.start, last.began); // an edit may have moved it since
        passed = std::max(passed, placeInDiary(begun));
    }
    visitOneOffs(person, passed.first, next.later, [&](const Occurrence& oneOff) {
        if (placeInDiary(oneOff) <= passed)
            return;
        if (oneOff.start > person.now())
            next.later = std::min(next.later, oneOff.start);
        else if (rollFor(person, oneOff) < oneOff.entry->chance &&
                 (!next.due || placeInDiary(oneOff) < placeInDiary(next.due)))
            next.due = oneOff;
    });
    return next;
}

} // namespace workaday
