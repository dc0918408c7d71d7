// The head that follows one fixed timetable, the same for everyone.
#pragma once

#include "mind/head.h"

namespace workaday {

class TimetableHead final : public Head {
public:
    /// The line that is in force, and when the next one comes.
    struct Agendum {
        const Model::Line& line;
        Time until;
    };

    /// The timetable must have a line.
    static Agendum agendumOf(const Person& person);

    Intention decide(const Person& person) const override;
    Time firstThought(const Person& person) const override { return person.now(); }
    Time nextThought(const Person& person) const override;
    Time reviseThought(const Person& person, Time /*pending*/) const override { return person.now(); }
};

} // namespace workaday
