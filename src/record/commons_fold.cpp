#include "record/commons_fold.h"

#include "mind/world.h"
#include "record/details.h"
#include "record/road_fold.h"
#include "record/rule_details.h"
#include "rules/program.h"

#include <algorithm>

namespace workaday {
namespace {

/// After this a request goes to someone else, so that one who never comes does not keep it.
constexpr Duration kTimeToMend = 3 * kHour;
/// The running mean of a place's stays moves by one part in this many toward each.
constexpr int kStaysAveraged = 8;

void seat(Commons& commons, Standing& standing, const Situation& situation, const World& world) {
    if (!world.offersAt(situation.place)[situation.activity.index()])
        return;
    ++commons.places[situation.place].seated;
    standing.seat = situation.place;
    standing.seatedAt = situation.since;
}

/// Takes them out of whatever their last leg had them in.
void withdraw(Commons& commons, Standing& standing, const Event& event) {
    if (const PlaceId seat = std::exchange(standing.seat, {})) {
        PlaceState& place = commons.places[seat];
        --place.seated;
        place.usualStay += (event.time - standing.seatedAt - place.usualStay) / kStaysAveraged;
    }
    if (const PlaceId line = std::exchange(standing.line, {}))
        std::erase(commons.places[line].line, event.person);
    leaveBank(commons, standing, event.person);
    if (standing.reservation && event.kind != EventKind::Arrived && !isLegOfTrip(event.kind))
        --commons.places[std::exchange(standing.reservation, {})].reserved;
}

Car& carOf(Bank& bank, std::size_t index) {
    bank.cars.resize(std::max(bank.cars.size(), index + 1));
    return bank.cars[index];
}

void countLiftWait(Commons& commons, const Standing& standing, const Event& boarding) {
    if (!standing.bank)
        return;
    std::vector<std::uint64_t>& counts = commons.totals.liftWaits;
    for (const Passenger& passenger : commons.banks[standing.bank].waiting)
        if (passenger.person == boarding.person)
            ++counts[std::min(counts.size() - 1, static_cast<std::size_t>((boarding.time - passenger.since) /
                                                                          Totals::kWaitStep))];
}

void joinLift(Commons& commons, Standing& standing, const Event& event, const World& world) {
    const Passage passage = passageIn(event);
    standing.bank = bankOf(passage.tower, passage.connector, world.scenario());
    Bank& bank = commons.banks[standing.bank];
    const Passenger passenger{event.person, passage.from.floor, passage.to.floor, event.time};
    if (event.kind == EventKind::Called)
        return bank.waiting.push_back(passenger);
    Car& car = carOf(bank, passage.car);
    car.riders.push_back(passenger);
    car.heading = static_cast<std::int8_t>(passenger.heading());
}

void countVisit(PlaceState& place, const PlaceKind& kind) {
    ++place.visits;
    place.hadVisitToday = true;
    place.wear = std::min(1.0F, place.wear + static_cast<float>(kind.wear));
}

void foldLeg(Commons& commons, const Event& event, const World& world) {
    Standing& standing = commons.standings[event.person.index()];
    PlaceState& place = commons.places[event.place];
    if (event.kind == EventKind::Boarded)
        countLiftWait(commons, standing, event);
    withdraw(commons, standing, event);
    switch (event.kind) {
    case EventKind::Started:
        seat(commons, standing, situationAfter(event), world);
        if (standing.seat)
            countVisit(place, world.kindOf(event.place));
        break;
    case EventKind::Queued:
        standing.line = event.place;
        place.line.push_back(event.person);
        commons.totals.longestLine = std::max<std::uint64_t>(commons.totals.longestLine, place.line.size());
        break;
    case EventKind::Refused:
        if (reasonIn<Refusal>(event) != Refusal::Closed) {
            ++place.refused;
            ++commons.totals.refused;
        }
        break;
    case EventKind::Called:
    case EventKind::Boarded: joinLift(commons, standing, event, world); break;
    case EventKind::MovedOut:
        standing.isAbsent = true;
        standing.awaitsHome = reasonIn<Leaving>(event) == Leaving::HomeGone;
        standing.isOutside = reasonIn<Leaving>(event) == Leaving::ByRule;
        commons.totals.movedOut += standing.isOutside ? 0 : 1;
        break;
    case EventKind::MovedIn:
        standing = {.generation = standing.generation + (standing.awaitsHome ? 0 : 1), .movedIn = event.time};
        commons.totals.movedIn += reasonIn<Leaving>(event) < Leaving::ByRule ? 1 : 0;
        break;
    default: break;
    }
}

void moveCar(Commons& commons, const Event& event, const World& world) {
    const CarMove move = carMoveIn(event);
    Car& car = carOf(commons.banks[bankOf(move.tower, move.connector, world.scenario())], move.car);
    // A car that is told to stop sooner is still on the same run.
    if (!car.isMoving() || event.kind == EventKind::CarStopped)
        car.since = event.time;
    car.until = event.time + event.walk.duration;
    car.from = move.from;
    car.to = move.to;
    car.heading = static_cast<std::int8_t>(move.heading);
}

/// At no happiness at all, the new cause pushes out a part of the old ones.
void upset(Standing& standing, Upset upset) {
    const double before = 1 - standing.happiness();
    if (before + upset.amount > 1)
        for (float& lost : standing.lost.items)
            lost = static_cast<float>(lost * (1 - upset.amount) / before);
    standing.lost[upset.cause] += static_cast<float>(upset.amount);
    standing.wasUpsetToday = true;
}

void endDayOf(Standing& standing, bool isResident, const HappinessSettings& settings) {
    if (const double lost = 1 - standing.happiness();
        !std::exchange(standing.wasUpsetToday, false) && lost > 0)
        for (float& part : standing.lost.items)
            part = static_cast<float>(part * std::max(0.0, 1 - settings.recovery / lost));
    const bool isUnhappy = settings.enabled && standing.happiness() < settings.unhappyBelow;
    standing.unhappyDays = isUnhappy ? standing.unhappyDays + 1 : 0;
    standing.hasGivenNotice =
        isResident && settings.leaveAfter > 0 && standing.unhappyDays >= settings.leaveAfter;
}

void endDay(Commons& commons, const World& world) {
    struct Company {
        double happiness = 0;
        int workers = 0;
        int residents = 0;
    };
    const HappinessSettings& settings = world.scenario().happiness;
    IdVector<PlaceId, Company> companies(commons.places.size());
    for (const PersonId person : world.population().ids()) {
        Standing& standing = commons.standings[person.index()];
        if (standing.isAbsent)
            continue;
        endDayOf(standing, !isCommuter(person, world), settings);
        const Population::Particulars& particulars = world.population().particularsOf(person);
        ++companies[particulars.home].residents;
        if (particulars.workplace) {
            ++companies[particulars.workplace].workers;
            companies[particulars.workplace].happiness += standing.happiness();
        }
    }
    for (const PlaceId id : commons.places.ids()) {
        PlaceState& place = commons.places[id];
        const PlaceKind& kind = world.kindOf(id);
        const auto [happiness, workers, residents] = companies[id];
        if (place.isVacant)
            continue;
        if (kind.role != PlaceRole::Home || residents > 0)
            place.rentPaid += static_cast<std::int64_t>(hundredthsOf(kind.rent));
        place.quietDays = std::exchange(place.hadVisitToday, false) ? 0 : place.quietDays + 1;
        const bool isUnhappy = settings.enabled && happiness < settings.unhappyBelow * workers;
        place.unhappyDays = isUnhappy ? place.unhappyDays + 1 : 0;
    }
}

void mend(Commons& commons, PlaceId id) {
    PlaceState& place = commons.places[id];
    place.wear = 0;
    place.answeredUntil = {};
    if (std::exchange(place.awaitsRepair, false))
        std::erase(commons.requests, id);
}

void foldAtPlace(Commons& commons, const Event& event) {
    PlaceState& place = commons.places[event.place];
    switch (event.kind) {
    case EventKind::Reserved:
        commons.standings[event.person.index()].reservation = event.place;
        ++place.reserved;
        break;
    case EventKind::Paid: place.takings += static_cast<std::int64_t>(event.detail); break;
    case EventKind::Answered: place.answeredUntil = event.time + kTimeToMend; break;
    case EventKind::Mended:
        mend(commons, event.place);
        ++commons.totals.repairs;
        break;
    case EventKind::RepairAsked:
        place.awaitsRepair = true;
        commons.requests.push_back(event.place);
        break;
    case EventKind::Vacated:
        place.isVacant = true;
        place.vacantSince = event.time;
        ++commons.totals.closures;
        break;
    case EventKind::Let: // a new tenant does the place up
        mend(commons, event.place);
        place.isVacant = false;
        place.quietDays = place.unhappyDays = 0;
        break;
    default: break;
    }
}

void count(Commons& commons, const Event& event, const World& world) {
    const auto tally = std::ranges::find(commons.tallies, tallyNameOf(event, world), &Tally::name);
    if (tally == commons.tallies.end())
        return;
    const Count counted = countIn(event);
    tally->total += counted.amount;
    if (counted.credited)
        tally->credits[counted.credited] += counted.amount;
}

} // namespace

Commons emptyCommons(const World& world, std::size_t people) {
    return {.places = IdVector<PlaceId, PlaceState>(world.city().places.size()),
            .standings = LargeVector<Standing>(people),
            .banks = IdVector<BankId, Bank>(world.city().towers.size() * world.scenario().connectors.size())};
}

Commons commonsFor(const World& world, std::span<const Situation> situations) {
    Commons commons = emptyCommons(world, situations.size());
    for (std::size_t person = 0; person < situations.size(); ++person) {
        Standing& standing = commons.standings[person];
        standing.isAbsent = standing.awaitsHome = situations[person].leg == Leg::Absent;
        standing.isOutside = standing.isAbsent && world.startsOutside(PersonId(person));
        if (situations[person].leg == Leg::Doing)
            seat(commons, standing, situations[person], world);
    }
    addCars(commons, world);
    return commons;
}

void addCars(Commons& commons, const World& world) {
    const Scenario& scenario = world.scenario();
    for (const TowerId tower : world.city().towers.ids()) {
        for (const ConnectorId id : scenario.connectors.ids()) {
            const std::vector<FloorGraph::Stop>& stops = world.floorsOf(tower).graph().lines()[id].stops;
            std::vector<Car>& cars = commons.banks[bankOf(tower, id, scenario)].cars;
            if (!scenario.connectors[id].isLift() || stops.empty())
                continue;
            const auto lowest = static_cast<std::uint8_t>(stops.front().floor);
            cars.resize(std::max(cars.size(), static_cast<std::size_t>(scenario.connectors[id].cars)),
                        {.from = lowest, .to = lowest});
        }
    }
}

void addTallies(Commons& commons, const World& world) {
    if (!world.rules())
        return;
    for (const std::string& name : world.rules()->tallies)
        if (std::ranges::count(commons.tallies, name, &Tally::name) == 0)
            commons.tallies.push_back({name});
}

void leaveBank(Commons& commons, Standing& standing, PersonId person) {
    const BankId id = std::exchange(standing.bank, {});
    if (!id)
        return;
    const auto isThem = [&](const Passenger& passenger) { return passenger.person == person; };
    std::erase_if(commons.banks[id].waiting, isThem);
    for (Car& car : commons.banks[id].cars)
        std::erase_if(car.riders, isThem);
}

void fold(Commons& commons, const Event& event, const World& world) {
    if (event.kind == EventKind::Tallied)
        return count(commons, event, world);
    foldOnRoads(commons, event, world);
    if (event.kind > EventKind::Drove)
        return;
    switch (event.kind) {
    case EventKind::Stepped: return;
    case EventKind::Upset: return upset(commons.standings[event.person.index()], upsetIn(event));
    case EventKind::CarLeft:
    case EventKind::CarStopped: return moveCar(commons, event, world);
    case EventKind::DayEnded: return endDay(commons, world);
    default: return beginsLeg(event.kind) ? foldLeg(commons, event, world) : foldAtPlace(commons, event);
    }
}

bool isCommuter(PersonId person, const World& world) {
    return world.kindOf(world.population().particularsOf(person).home).role == PlaceRole::Gate;
}

} // namespace workaday
