#include "record/details.h"

#include <cmath>

namespace workaday {
namespace {

/// Some bits of a detail. Run files hold them as they are.
struct Bits {
    int lowest;
    int count;

    std::uint64_t holding(std::size_t number) const { return (number & mask()) << lowest; }
    template <typename Number = std::uint8_t>
    Number in(const Event& event) const {
        return static_cast<Number>(event.detail >> lowest & mask());
    }
    std::uint64_t mask() const { return (std::uint64_t{1} << count) - 1; }
};

constexpr Bits kTower{0, 6};
constexpr Bits kConnector{6, 6};
constexpr Bits kCar{12, 5};
constexpr Bits kFromFloor{17, 8};
constexpr Bits kToFloor{25, 8};
constexpr Bits kOnward{33, 8};
constexpr Bits kFromTile{41, 10};
constexpr Bits kToTile{51, 10};
static_assert(kMostDesigns * kMostTowersOfDesign < 64 && kMostConnectors < 63 && kMostCars < 32 &&
              kMostTiles < 1024);

constexpr Bits kIsOneOff{0, 1};
constexpr Bits kState{1, 3};
constexpr Bits kEntry{4, 8};
constexpr Bits kTask{12, 8};
constexpr Bits kDayCount{20, 20};

constexpr Bits kCause{0, 4};
constexpr Bits kMillionths{4, 20};

} // namespace

std::uint64_t detailOf(const Passage& passage) {
    return kTower.holding(passage.tower.index()) | kConnector.holding(passage.connector.index()) |
           kCar.holding(passage.car) | kFromFloor.holding(passage.from.floor) |
           kToFloor.holding(passage.to.floor) | kOnward.holding(passage.onward) |
           kFromTile.holding(passage.from.tile) | kToTile.holding(passage.to.tile);
}

Passage passageIn(const Event& event) {
    return {TowerId(kTower.in(event)),
            kConnector.in(event) == kConnector.mask() ? ConnectorId() : ConnectorId(kConnector.in(event)),
            kCar.in(event),
            {kFromFloor.in(event), kFromTile.in<std::uint16_t>(event)},
            {kToFloor.in(event), kToTile.in<std::uint16_t>(event)},
            kOnward.in(event)};
}

std::uint64_t detailOf(const CarMove& move) {
    return detailOf(Passage{move.tower,
                            move.connector,
                            move.car,
                            {move.from, 0},
                            {move.to, 0},
                            static_cast<std::uint8_t>(move.heading + 1)});
}

CarMove carMoveIn(const Event& event) {
    const Passage passage = passageIn(event);
    return {passage.tower,      passage.connector, passage.car,
            passage.from.floor, passage.to.floor,  passage.onward - 1};
}

Event steppedEvent(Time time, PersonId person, const Cursor& cursor) {
    return {time,
            person,
            cursor.target,
            {},
            EventKind::Stepped,
            {},
            kIsOneOff.holding(cursor.isOneOff ? 1 : 0) |
                kState.holding(static_cast<std::size_t>(cursor.state)) | kEntry.holding(cursor.entry) |
                kTask.holding(cursor.task) |
                kDayCount.holding(static_cast<std::size_t>(cursor.day - Cursor::kNoDay))};
}

Cursor cursorIn(const Event& event) {
    return {kIsOneOff.in<bool>(event),
            kEntry.in(event),
            kDayCount.in<std::int32_t>(event) + Cursor::kNoDay,
            kTask.in(event),
            kState.in<Cursor::State>(event),
            event.place,
            event.time};
}

std::uint64_t hundredthsOf(double amount) {
    return static_cast<std::uint64_t>(std::llround(100 * amount));
}

std::uint64_t detailOf(Upset upset) {
    return kCause.holding(upset.cause.index()) |
           kMillionths.holding(static_cast<std::size_t>(std::llround(1e6 * std::min(upset.amount, 1.0))));
}

Upset upsetIn(const Event& event) {
    return {Cause(kCause.in(event)), kMillionths.in<double>(event) / 1e6};
}

} // namespace workaday
