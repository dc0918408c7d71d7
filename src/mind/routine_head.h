// The head that follows a schedule. The timetable head is this one, with the timetable for its schedule.
#pragma once

#include "mind/head.h"

namespace workaday {

struct Occurrence;

class RoutineHead final : public Head {
public:
    /// How long someone waits to try again who has found no place, or given up a span's script.
    static constexpr Duration kRetry = 10 * kMinute;

    /// Whether they have been served what a span without a script is for, which ends it for them.
    static bool isDoneWith(const Person& person, const Occurrence& span);

    std::optional<Move> nextMove(const Person& person) const override;
    Intention decide(const Person& person) const override;
    Manner mannerOf(const Person& person) const override;
    Time firstThought(const Person& person) const override { return person.now(); }
    Time nextThought(const Person& person) const override;
    Time reviseThought(const Person& person, Time /*pending*/) const override { return person.now(); }
};

} // namespace workaday
