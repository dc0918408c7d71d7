#include "sim/rules/city_functions.h"

#include "scenario/rule_vocabulary.h"

#include <limits>

namespace workaday {
namespace {

constexpr double kNoAnswer = std::numeric_limits<double>::quiet_NaN();

} // namespace

class CityFunctions::Locator {
public:
    Spot spotOf(const Person& person) {
        if (std::exchange(person_, person.id()) != person.id())
            spot_ = person.spot();
        return spot_;
    }

private:
    PersonId person_;
    Spot spot_;
};

void CityFunctions::call(std::size_t function, std::span<const rules::Cell* const> arguments,
                         std::span<rules::Cell> results) const {
    const auto which = static_cast<CityFunction>(function);
    if (which == CityFunction::Now || which == CityFunction::Hour) {
        std::ranges::fill(results, which == CityFunction::Now ? countOf(now_.time_since_epoch(), kSecond)
                                                              : countOf(timeOfDay(now_), kHour));
        return;
    }
    Locator locator;
    Locator otherLocator;
    for (std::size_t row = 0; row < results.size(); ++row) {
        const rules::Cell first = arguments.front()[row];
        const rules::Cell last = arguments.back()[row];
        if (which == CityFunction::Distance || which == CityFunction::Beeline)
            results[row] = betweenPlaces(which == CityFunction::Beeline, first, last);
        // Nothing asks a trait again when someone comes or goes, so it must not depend on that.
        else if (const PersonId person = which == CityFunction::Trait
                                             ? idIn<PersonId>(first, world_.population().size())
                                             : presentIn(first))
            results[row] = ofPerson(function, people_.at(person, now_), last, locator, otherLocator);
        else
            results[row] = kNoAnswer;
    }
}

PersonId CityFunctions::presentIn(rules::Cell cell) const {
    const auto person = idIn<PersonId>(cell, world_.population().size());
    return person && people_.situationOf(person).leg != Leg::Absent ? person : PersonId();
}

double CityFunctions::betweenPlaces(bool isStraight, rules::Cell from, rules::Cell to) const {
    const auto& places = world_.city().places;
    const auto one = idIn<PlaceId>(from, places.size());
    const auto other = idIn<PlaceId>(to, places.size());
    if (!one || !other)
        return kNoAnswer;
    return isStraight ? (places[one].grounds.centre() - places[other].grounds.centre()).length()
                      : metresOf(world_.router().length(world_.doorwayOf(one).anchor,
                                                        world_.doorwayOf(other).anchor));
}

double CityFunctions::ofPerson(std::size_t function, const Person& person, rules::Cell argument,
                               Locator& locator, Locator& otherLocator) const {
    const Scenario& scenario = world_.scenario();
    const auto seconds = [&](Destination destination) {
        return countOf(person.timeToWalk(destination.distance), kSecond);
    };
    const auto need = idIn<NeedId>(argument, scenario.needs.size());
    switch (static_cast<CityFunction>(function)) {
    case CityFunction::Need: return need ? person.need(need) : kNoAnswer;
    case CityFunction::Threshold: return need ? person.threshold(need) : kNoAnswer;
    case CityFunction::Happiness: return person.standing() ? person.standing()->happiness() : 1;
    case CityFunction::Trait: {
        const auto trait = idIn<TraitId>(argument, scenario.traits.size());
        return trait ? strengthOf(scenario.seed, person.id(), scenario.traits[trait]) : kNoAnswer;
    }
    case CityFunction::WalkTime: {
        const auto place = idIn<PlaceId>(argument, world_.city().places.size());
        return place ? seconds(person.destination(place, locator.spotOf(person))) : kNoAnswer;
    }
    case CityFunction::TimeTo: {
        const auto activity = idIn<ActivityId>(argument, scenario.activities.size());
        double least = std::numeric_limits<double>::infinity();
        for (const Destination& near :
             activity ? person.destinationsFor(activity, locator.spotOf(person)) : Destinations())
            least = std::min(least, seconds(near));
        return least;
    }
    default: break;
    }
    const PersonId other = presentIn(argument);
    const WalkGraph& walks = world_.city().walks;
    return other ? (walks.pointOf(locator.spotOf(person)) -
                    walks.pointOf(otherLocator.spotOf(people_.at(other, now_))))
                       .length()
                 : kNoAnswer;
}

} // namespace workaday
