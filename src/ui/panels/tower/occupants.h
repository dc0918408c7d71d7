// Who is where in a tower at a moment. That depends on the moment alone, so a replay looks as live did.
#pragma once

#include "record/attendance.h"
#include "ui/panels/tower/section.h"

#include <set>

namespace workaday {

enum class Pose : std::uint8_t { Standing, Stepping, Striding, Seated, Lying, Riding };

struct Occupant {
    PersonId person;
    double tile = 0;
    /// In floors; between two on stairs or in a lift.
    double level = 0;
    /// What they are doing, or are heading to do.
    ActivityId activity;
    Pose pose = Pose::Standing;
    bool facesLeft = false;
};

struct Bustle {
    /// Those who wait at one door, or for one bank of lifts on one floor.
    struct Line {
        Reach reach;
        int floor = 0;
        std::size_t length = 0;
    };
    struct Cabin {
        Reach reach;
        double level = 0;
        int capacity = 0;
        bool isOpen = false;
        /// Its riders, among the people.
        std::size_t first = 0;
        std::size_t load = 0;
    };

    /// Those who stay in a unit first, since they are drawn behind the rest.
    std::vector<Occupant> people;
    std::size_t stayers = 0;
    std::vector<Line> lines;
    std::vector<Cabin> cabins;
    std::size_t atLifts = 0;
    std::size_t atDoors = 0;

    /// Null if they are not in the tower.
    const Occupant* find(PersonId person) const;
};

/// It serves the moments of one run.
class Occupants {
public:
    Bustle arrange(const Record& record, const CountedMoment& shown, const Section& section);

private:
    Bookmark bookmark_;
    /// Those who cross a floor or climb, in any tower. The commons and the attendance list all the others.
    std::set<PersonId> onFoot_;
};

} // namespace workaday
