// Where to draw each person at a moment. It depends on the moment alone, so a replay looks as live did.
#pragma once

#include "record/moment.h"

#include <optional>

namespace workaday {

struct Figure {
    PersonId person;
    Vec2 position;
    /// Of unit length.
    Vec2 heading;
    bool isWalking = false;
    /// How far they may be moved aside without leaving the pavement or their place, in metres.
    double room = 0;
};

class Crowd {
public:
    /// It serves the moments of one run.
    explicit Crowd(const World& world);

    /// Everyone, in the order of their numbers: walkers on their routes, the rest at a door or in a park.
    std::vector<Figure> arrange(const Moment& moment);

private:
    /// A leg as it is drawn, kept until the leg changes.
    struct Track {
        std::optional<Situation> leg;
        Figure standing;
        /// A walk goes from where they stood, along their route, to where they will stand.
        std::vector<Vec2> points;
        /// The distance to each point, counted from the start of the route proper.
        std::vector<double> distances;
        double routeLength = 0;

        Vec2 pointAt(double distance) const;
    };

    Track trackOf(const Person& person) const;
    static Figure walkerOn(const Track& track, double share, double room);

    IdVector<PersonId, Track> tracks_;
    IdVector<EdgeId, PlaceId> placeAtStartOf_;
};

} // namespace workaday
