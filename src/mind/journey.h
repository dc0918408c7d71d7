// Whether someone walks or drives, and where they leave their car.
#pragma once

#include "mind/person.h"

namespace workaday {

bool ownsCar(PersonId person, const World& world);
/// Where it stands, unless they are driving it. There must be roads.
PlaceId carPlaceOf(const Person& person);
bool hasSpaceFor(const Person& person, PlaceId place);

/// The nearest place to their goal that has a space just now, and that a road leads to. None if there is
/// none.
PlaceId chooseParking(const Person& person, LanePoint from, PlaceId goal);

struct Journey {
    Mode mode = Mode::NoCar;
    /// From door to door, as they reckon it. By car, with the walks at both ends; zero if they cannot drive.
    Duration onFoot{};
    Duration byCar{};
    PlaceId parking;
};

/// There must be roads. Whoever has left their car somewhere takes it when they go home.
Journey weighJourney(const Person& person, Spot from, PlaceId goal);

/// The same choice for a trip there and back, with their car at its start and a space at its end.
bool wouldDrive(const World& world, PersonId person, PlaceId from, PlaceId to);

} // namespace workaday
