#include "sim/steward/lifts.h"

#include <algorithm>
#include <bitset>
#include <cstdlib>

namespace workaday {
namespace {

constexpr Duration kSteppingInOrOut = kSecond;
/// A car cannot stop at a floor that it would reach sooner than this.
constexpr Duration kBraking = 3 * kSecond;

class Dispatcher {
public:
    Dispatcher(const Settlement& at, BankId id)
        : at_(at), id_(id), bank_(at.commons().banks[id]),
          tower_(id.index() / at.scenario().connectors.size()),
          connector_(id.index() % at.scenario().connectors.size()),
          lift_(at.scenario().connectors[connector_]) {}

    void boardOpenCars() const {
        for (std::size_t index = 0; index < bank_.cars.size(); ++index) {
            const Car& car = bank_.cars[index];
            if (car.isMoving() || car.until <= at_.now)
                continue;
            for (std::size_t next = 0; next < bank_.waiting.size() && roomIn(index) > 0;) {
                const Passenger waiting = bank_.waiting[next];
                if (waiting.from == car.to && (car.heading == 0 || car.heading == waiting.heading()))
                    board(index, waiting);
                else
                    ++next;
            }
        }
    }

    /// False if no call is left that a car could be sent to.
    bool sendOneCar() const {
        std::array<int, kMostCars> promised{};
        std::bitset<2 * (std::size_t{kTopFloor} + 1)> hopeless;
        for (const Passenger& call : bank_.waiting) {
            const std::size_t button = 2U * call.from + (call.heading() > 0 ? 1 : 0);
            if (hopeless[button] || promiseRoom(call, promised))
                continue;
            if (stopPassingCar(call) || sendIdleCar(call))
                return true;
            hopeless.set(button);
        }
        return false;
    }

    std::vector<PersonId> moveOn(std::size_t index) const {
        const Car& car = bank_.cars[index];
        std::vector<PersonId> leaving;
        if (car.isMoving()) {
            for (const Passenger& rider : car.riders)
                if (rider.to == car.to)
                    leaving.push_back(rider.person);
            open(index, headingFromStop(car));
        } else if (!car.riders.empty()) {
            const auto distanceOf = [&](const Passenger& rider) { return std::abs(rider.to - car.to); };
            run(index, std::ranges::min(car.riders, {}, distanceOf).to, car.heading);
        }
        return leaving;
    }

private:
    /// A car that is out of service holds nobody, so this is negative while it still has riders.
    int roomIn(std::size_t index) const {
        const bool isInService = lift_.isOpen && index < static_cast<std::size_t>(lift_.cars);
        return (isInService ? lift_.capacity : 0) - static_cast<int>(bank_.cars[index].riders.size());
    }

    static int countLeaving(const Car& car) {
        return static_cast<int>(std::ranges::count(car.riders, car.to, &Passenger::to));
    }

    Duration timeOfRun(int from, int to) const {
        return liftRunOf(to - from, lift_, at_.world().designOf(tower_));
    }

    int headingFromStop(const Car& car) const {
        if (countLeaving(car) < std::ssize(car.riders))
            return car.heading;
        int oldest = 0;
        for (const Passenger& call : bank_.waiting) {
            if (call.from != car.to)
                continue;
            if (call.heading() == car.heading)
                return car.heading;
            oldest = oldest == 0 ? call.heading() : oldest;
        }
        return oldest;
    }

    /// Whether a car that is coming anyway will have room for them.
    bool promiseRoom(const Passenger& call, std::array<int, kMostCars>& promised) const {
        for (std::size_t index = 0; index < bank_.cars.size(); ++index) {
            const Car& car = bank_.cars[index];
            if (!car.isMoving() || car.to != call.from)
                continue;
            const int leaving = countLeaving(car);
            const bool canTurn = leaving > 0 && leaving == std::ssize(car.riders);
            if ((car.heading == call.heading() || canTurn) && promised.at(index) < roomIn(index) + leaving) {
                ++promised[index];
                return true;
            }
        }
        return false;
    }

    template <typename Fits>
    std::optional<std::size_t> nearestCar(int floor, Fits fits) const {
        std::optional<std::size_t> nearest;
        const auto distanceOf = [&](std::size_t index) {
            return std::abs(bank_.cars[index].floorAt(at_.now) - floor);
        };
        for (std::size_t index = 0; index < bank_.cars.size(); ++index)
            if (roomIn(index) > 0 && fits(bank_.cars[index]) &&
                (!nearest || distanceOf(index) < distanceOf(*nearest)))
                nearest = index;
        return nearest;
    }

    bool stopPassingCar(const Passenger& call) const {
        const int heading = call.heading();
        const std::optional<std::size_t> passing = nearestCar(call.from, [&](const Car& car) {
            return car.heading == heading && (call.from - car.from) * heading > 0 &&
                   (car.to - call.from) * heading > 0 &&
                   car.since + timeOfRun(car.from, call.from) >= at_.now + kBraking;
        });
        if (passing)
            run(*passing, call.from, heading);
        return passing.has_value();
    }

    bool sendIdleCar(const Passenger& call) const {
        const std::optional<std::size_t> idle = nearestCar(call.from, [&](const Car& car) {
            return !car.isMoving() && car.until <= at_.now && car.riders.empty();
        });
        if (idle && bank_.cars[*idle].to == call.from)
            open(*idle, call.heading());
        else if (idle)
            run(*idle, call.from, call.heading());
        return idle.has_value();
    }

    void order(EventKind kind, std::size_t index, std::uint8_t from, std::uint8_t to, int heading,
               Time until) const {
        const auto car = static_cast<std::uint8_t>(index);
        at_.happen(kind, {}, {}, {}, detailOf(CarMove{tower_, connector_, car, from, to, heading}),
                   lasting(until - at_.now));
        at_.timers.insert({bank_.cars[index].until, 0, {}, id_, car});
    }

    void run(std::size_t index, std::uint8_t floor, int heading) const {
        const Car& car = bank_.cars[index];
        const Time start = car.isMoving() ? car.since : at_.now;
        order(EventKind::CarLeft, index, car.from, floor, heading, start + timeOfRun(car.from, floor));
    }

    void open(std::size_t index, int heading) const {
        const Car& car = bank_.cars[index];
        const int leaving = countLeaving(car);
        const auto waiting =
            static_cast<int>(std::ranges::count_if(bank_.waiting, [&](const Passenger& call) {
                return call.from == car.to && call.heading() == heading;
            }));
        const int boarding = std::min(waiting, std::max(0, roomIn(index) + leaving));
        order(EventKind::CarStopped, index, car.to, car.to, heading,
              at_.now + durationOf(lift_.doorTime, kSecond) + (leaving + boarding) * kSteppingInOrOut);
    }

    void board(std::size_t index, const Passenger& passenger) const {
        const Person person = at_.held(passenger.person);
        const Situation trip = person.situation();
        Passage passage = person.memory()->passage;
        passage.car = static_cast<std::uint8_t>(index);
        at_.happen(EventKind::Boarded, passenger.person, trip.place, trip.activity, detailOf(passage));
        const HappinessSettings& happiness = at_.scenario().happiness;
        const double minutesLate = countOf(at_.now - passenger.since, kMinute) - happiness.liftMinutes;
        at_.upset(passenger.person, trip.place, {}, {kLiftCause, happiness.lift * minutesLate});
    }

    const Settlement& at_;
    BankId id_;
    const Bank& bank_;
    TowerId tower_;
    ConnectorId connector_;
    const Connector& lift_;
};

} // namespace

void attendToCalls(const Settlement& at, BankId bank) {
    const Dispatcher dispatcher(at, bank);
    dispatcher.boardOpenCars();
    while (dispatcher.sendOneCar())
        dispatcher.boardOpenCars();
}

std::vector<PersonId> moveCarOn(const Settlement& at, BankId bank, std::size_t car) {
    return Dispatcher(at, bank).moveOn(car);
}

} // namespace workaday
