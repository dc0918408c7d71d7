// The head that follows one fixed timetable, the same for everyone.
#pragma once

#include "mind/head.h"

namespace workaday {

class TimetableHead final : public Head {
public:
    explicit TimetableHead(const Scenario& scenario);

    Intention decide(const Person& person) const override;
    Time firstThought(const Person& person) const override { return person.now(); }
    Time nextThought(const Person& person) const override;
    Time reviseThought(const Person& person, Time /*pending*/) const override { return person.now(); }

private:
    struct Line {
        Duration timeOfDay;
        ActivityId activity;
    };

    /// The first line after that time of day, or the end.
    std::vector<Line>::const_iterator lineAfter(Time time) const;

    /// In order of time.
    std::vector<Line> lines_;
};

} // namespace workaday
