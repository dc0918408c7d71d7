// Who is at each place at a moment, and how many are doing each thing, without going through everyone.
#pragma once

#include "record/bookmark.h"

namespace workaday {

/// It serves the moments of one run.
class Attendance {
public:
    struct Attendee {
        PersonId person;
        /// None while idle or in the line.
        ActivityId activity;
    };

    Attendance(const Record& record, const Moment& moment);

    void follow(const Record& record, const Moment& moment);

    /// In no particular order.
    std::span<const Attendee> at(PlaceId place) const { return attendees_[place]; }
    /// Of those, the ones doing an activity, or with none, the idle.
    int countAt(PlaceId place, ActivityId activity) const { return counts_[cellOf(place, activity)]; }
    int countHeadingFor(PlaceId place) const { return heading_[place]; }

    // In the whole city, by what they are doing or are heading to do.
    int countThere(StatusId status) const { return there_[status]; }
    int countOnTheWay(StatusId status) const { return onTheWay_[status]; }

private:
    struct Entry {
        /// None until they have been counted, and while they are absent.
        PlaceId place;
        /// Among the place's attendees.
        std::uint32_t slot = 0;
        ActivityId activity;
        bool isOnTheWay = false;
    };

    std::size_t cellOf(PlaceId place, ActivityId activity) const {
        return place.index() * cellsPerPlace_ + (activity ? activity.index() + 1 : 0);
    }
    void revisit(PersonId person, const Situation& situation);
    void count(const Entry& entry, int change);

    Bookmark bookmark_;
    IdVector<PersonId, Entry> entries_;
    IdVector<PlaceId, std::vector<Attendee>> attendees_;
    std::size_t cellsPerPlace_;
    std::vector<int> counts_;
    IdVector<PlaceId, int> heading_;
    PerStatus<int> there_;
    PerStatus<int> onTheWay_;
};

/// A moment with its attendance.
struct CountedMoment {
    CountedMoment(const Record& record, Moment shown)
        : moment(std::move(shown)), attendance(record, moment) {}

    void seek(const Record& record, Time time) {
        record.seek(moment, time);
        attendance.follow(record, moment);
    }

    Moment moment;
    Attendance attendance;
};

} // namespace workaday
