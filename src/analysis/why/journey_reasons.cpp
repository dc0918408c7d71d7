#include "analysis/why/journey_reasons.h"

#include "base/phrase.h"

namespace workaday {

std::string explainJourney(const Person& person, PlaceId goal) {
    const Journey journey = weighJourney(person, person.spot(), goal);
    const City& city = person.world().city();
    const double onFoot = countOf(journey.onFoot, kMinute);
    const double byCar = countOf(journey.byCar, kMinute);
    switch (journey.mode) {
    case Mode::NoCar: break;
    case Mode::NoRoad: return say("On foot: no road leads there from their car.");
    case Mode::NoParking: return say("On foot: no place near it had a parking space.");
    case Mode::WalkIsQuicker:
        if (journey.byCar == Duration(0))
            return say("On foot: that takes {:.1f} min, and the car would bring them no nearer.", onFoot);
        return say(
            "On foot: that takes {:.1f} min, against {:.1f} by car and {:g} for the bother of driving.",
            onFoot, byCar, person.world().scenario().traffic.reluctance);
    case Mode::Drives:
        return say("By car, to park at {}: that takes {:.1f} min, against {:.1f} on foot.",
                   city.titleOf(journey.parking), byCar, onFoot);
    case Mode::TakesCarHome:
        return say("By car, to bring it home from {}.", city.titleOf(carPlaceOf(person)));
    }
    return {};
}

} // namespace workaday
