#include "ui/panels/tower/occupants.h"

#include <map>

namespace workaday {
namespace {

// In metres.
constexpr double kLineSpacing = 0.7;
constexpr double kStep = 1.1;

class Usher {
public:
    Usher(const CountedMoment& shown, const Section& section, Bustle& bustle)
        : shown_(shown), moment_(shown.moment), commons_(*moment_.people().commons()), section_(section),
          bustle_(bustle), spacing_(kLineSpacing / section.design().tileWidth) {}

    void addStayers(PlaceId unit) const {
        const std::size_t first = bustle_.people.size();
        const auto level = static_cast<double>(section_.placeOf(unit).floor);
        for (const auto& [person, activity] : shown_.attendance.at(unit)) {
            if (!activity && commons_.standingOf(person).line)
                continue;
            const Pose pose = !activity                                                ? Pose::Standing
                              : moment_.world().scenario().activities[activity].asleep ? Pose::Lying
                                                                                       : Pose::Seated;
            bustle_.people.push_back(
                {person, section_.seatOf(unit, person), level, activity, pose, person.index() % 2 == 0});
        }
        // A steady order, or those who overlap would flicker.
        std::ranges::sort(std::span(bustle_.people).subspan(first), {}, &Occupant::person);
    }

    void addLine(PlaceId unit) const {
        if (const std::vector<PersonId>& line = commons_.places[unit].line; !line.empty()) {
            lineUp(line, section_.doorOf(unit), section_.placeOf(unit).floor);
            bustle_.atDoors += line.size();
        }
    }

    void addBank(const Section::Shaft& shaft) const {
        const Bank& bank = commons_.banks[bankOf(section_.tower(), shaft.id, moment_.world().scenario())];
        std::map<int, std::vector<PersonId>> landings;
        for (const Passenger& passenger : bank.waiting)
            landings[passenger.from].push_back(passenger.person);
        for (const auto& [floor, line] : landings)
            lineUp(line, section_.landingOf(shaft, floor), floor);
        bustle_.atLifts += bank.waiting.size();

        for (std::size_t index = 0; index < bank.cars.size(); ++index) {
            const Car& car = bank.cars[index];
            if (car.riders.empty() &&
                (!shaft.connector->isOpen || std::cmp_greater_equal(index, shaft.connector->cars)))
                continue;
            const Reach reach = shaft.reachOfCar(index);
            const double level = car.floorAt(moment_.time());
            bustle_.cabins.push_back({reach, level, shaft.connector->capacity,
                                      !car.isMoving() && car.until > moment_.time(), bustle_.people.size(),
                                      car.riders.size()});
            for (const Passenger& rider : car.riders)
                bustle_.people.push_back(
                    {rider.person, reach.at(0.5), level, activityOf(rider.person), Pose::Riding});
        }
    }

    void addWalker(PersonId id) const {
        const Person person = moment_.person(id);
        const Situation& situation = person.situation();
        const Passage& passage = person.memory()->passage;
        if (passage.tower != section_.tower())
            return;
        const double share =
            situation.walk.duration.count() > 0 ? std::min(1.0, situation.shareWalkedAt(moment_.time())) : 1;
        const Section::Shaft* shaft = section_.shaftOf(passage.connector);
        const double level = std::lerp<double>(passage.from.floor, passage.to.floor, share);
        if (situation.leg == Leg::Climbing && shaft) {
            const double onward = level + (passage.to.floor > passage.from.floor ? 0.01 : -0.01);
            const double tile = shaft->tileAt(level);
            const bool isCarried = shaft->connector->kind != ConnectorKind::Stairs;
            bustle_.people.push_back({id, tile, level, situation.activity,
                                      isCarried ? Pose::Standing : gaitAt(tile),
                                      shaft->tileAt(onward) < tile});
            return;
        }
        const double from = setOutFrom(passage.from, id);
        const double to = shaft ? footOf(*shaft, passage.to.floor) : goalOf(passage.to, id);
        const double tile = std::lerp(from, to, share);
        bustle_.people.push_back({id, tile, level, situation.activity, gaitAt(tile), to < from});
    }

private:
    ActivityId activityOf(PersonId person) const { return moment_.situationOf(person).activity; }

    Pose gaitAt(double tile) const {
        return std::fmod(tile * section_.design().tileWidth, 2 * kStep) < kStep ? Pose::Stepping
                                                                                : Pose::Striding;
    }

    void lineUp(const std::vector<PersonId>& line, Frontage frontage, int floor) const {
        for (std::size_t rank = line.size(); rank-- > 0;)
            bustle_.people.push_back({line[rank], frontage.tileOf(rank, line.size(), spacing_),
                                      static_cast<double>(floor), activityOf(line[rank]), Pose::Standing,
                                      frontage.room > 0});
        const double tail = frontage.tileOf(line.size(), line.size(), spacing_);
        bustle_.lines.push_back(
            {{std::min(frontage.head, tail), std::max(frontage.head, tail)}, floor, line.size()});
    }

    // The engine knows only a unit's middle and a connector's tile. A drawn walk is stretched to the seat or
    // the landing, so that nobody leaps there.

    PlaceId unitOpeningAt(Perch perch) const {
        const PlaceId unit = section_.unitAt(perch.floor, perch.tile);
        return unit && section_.placeOf(unit).perch() == perch ? unit : PlaceId();
    }

    double setOutFrom(Perch perch, PersonId person) const {
        const PlaceId unit = unitOpeningAt(perch);
        return unit ? section_.seatOf(unit, person) : perch.tile;
    }

    double goalOf(Perch perch, PersonId person) const {
        const PlaceId unit = unitOpeningAt(perch);
        if (!unit || unit != moment_.situationOf(person).place)
            return perch.tile;
        const std::size_t ahead = commons_.places[unit].line.size();
        return ahead > 0 ? section_.doorOf(unit).tileOf(ahead, ahead, spacing_)
                         : section_.seatOf(unit, person);
    }

    double footOf(const Section::Shaft& shaft, int floor) const {
        return shaft.connector->isLift() ? section_.landingOf(shaft, floor).tileOf(0, 1, spacing_)
                                         : shaft.tileAt(floor);
    }

    const CountedMoment& shown_;
    const Moment& moment_;
    const Commons& commons_;
    const Section& section_;
    Bustle& bustle_;
    /// In tiles.
    double spacing_;
};

} // namespace

const Occupant* Bustle::find(PersonId person) const {
    const auto found = std::ranges::find(people, person, &Occupant::person);
    return found == people.end() ? nullptr : &*found;
}

Bustle Occupants::arrange(const Record& record, const CountedMoment& shown, const Section& section) {
    bookmark_.moveTo(record, shown.moment, [&](PersonId person) {
        if (const Leg leg = shown.moment.situationOf(person).leg;
            leg == Leg::Crossing || leg == Leg::Climbing)
            onFoot_.insert(person);
        else
            onFoot_.erase(person);
    });
    Bustle bustle;
    const Usher usher(shown, section, bustle);
    for (const PlaceId unit : section.units())
        usher.addStayers(unit);
    bustle.stayers = bustle.people.size();
    for (const PlaceId unit : section.units())
        usher.addLine(unit);
    for (const Section::Shaft& shaft : section.shafts())
        if (shaft.connector->isLift())
            usher.addBank(shaft);
    for (const PersonId person : onFoot_)
        usher.addWalker(person);
    return bustle;
}

} // namespace workaday
