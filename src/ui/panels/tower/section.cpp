#include "ui/panels/tower/section.h"

#include "base/dice.h"
#include "ui/document/run_scenario.h"

namespace workaday {
namespace {

// In metres.
constexpr double kCarWidth = 1.4;
constexpr double kStairsWidth = 2.4;
constexpr double kLeastLanding = 3;
/// One connector takes no more of a floor than this.
constexpr double kWidestShaft = 0.3;

} // namespace

double Frontage::tileOf(std::size_t rank, std::size_t length, double spacing) const {
    const double step = std::min(spacing, std::abs(room) / static_cast<double>(std::max(length, rank + 1)));
    return head + std::copysign(step * (static_cast<double>(rank) + 0.5), room);
}

Reach Section::Shaft::reachOfCar(std::size_t car) const {
    // One that has been taken out of service still brings its riders home.
    const auto column = static_cast<double>(car % static_cast<std::size_t>(connector->cars));
    return {reach.at(column / connector->cars), reach.at((column + 1) / connector->cars)};
}

double Section::Shaft::tileAt(double level) const {
    return reach.at(0.1 + 0.8 * std::abs(std::remainder(level, 2)));
}

Section::Section(std::shared_ptr<const World> world, TowerId tower, const Scenario& authored)
    : world_(std::move(world)), tower_(tower) {
    addShafts(authored);
    const City& city = world_->city();
    for (const PlaceId id : city.towers[tower].units) {
        if (city.places[id].isGone())
            continue;
        const Place& unit = city.places[units_.emplace_back(id)];
        std::vector<Reach>& clears = clears_[id] = clearOf(Reach::of(unit.tiles), unit.floor);
        if (clears.empty())
            clears.push_back(Reach::of(unit.tiles));
    }
}

Reach Section::reachOf(const Connector& connector, const TowerDesign& design) {
    const double metres = connector.isLift() ? kCarWidth * connector.cars : kStairsWidth;
    const double width = std::min(metres / design.tileWidth, kWidestShaft * design.tiles);
    const double left = std::clamp(connector.tile - width / 2, 0.0, design.tiles - width);
    return {left, left + width};
}

void Section::addShafts(const Scenario& authored) {
    const TowerDesign& tower = design();
    for (const ConnectorId id : world_->scenario().connectors.ids()) {
        const Connector& connector = world_->scenario().connectors[id];
        Extent floors = floorsOf(connector.levels, tower);
        if (connector.tower != tower.name || floors.size() == 0)
            continue;
        if (connector.isLift() && connector.lobby < tower.floors)
            floors = {std::min(floors.first, connector.lobby), std::max(floors.end, connector.lobby + 1)};
        shafts_.push_back(
            {id, &connector, reachOf(connector, tower), floors, isRemoved(connector, authored)});
    }
    std::ranges::stable_sort(shafts_, {}, [](const Shaft& shaft) { return shaft.reach.left; });
}

std::vector<Reach> Section::clearOf(Reach whole, int floor) const {
    std::vector<Reach> clears;
    for (const Shaft& shaft : shafts_) {
        if (shaft.isRemoved || !shaft.floors.holds(floor))
            continue;
        if (const Reach before{whole.left, std::min(whole.right, shaft.reach.left)}; before.width() >= 1)
            clears.push_back(before);
        whole.left = std::max(whole.left, shaft.reach.right);
    }
    if (whole.width() >= 1)
        clears.push_back(whole);
    return clears;
}

const Section::Shaft* Section::shaftOf(ConnectorId connector) const {
    const auto found = std::ranges::find(shafts_, connector, &Shaft::id);
    return found == shafts_.end() ? nullptr : &*found;
}

const Section::Shaft* Section::shaftAt(int floor, double tile) const {
    for (const Shaft& shaft : shafts_)
        if (!shaft.isRemoved && shaft.floors.holds(floor) && tile >= shaft.reach.left &&
            tile <= shaft.reach.right)
            return &shaft;
    return nullptr;
}

PlaceId Section::unitAt(int floor, double tile) const {
    for (const PlaceId unit :
         std::ranges::equal_range(units_, floor, {}, [&](PlaceId id) { return placeOf(id).floor; }))
        if (placeOf(unit).tiles.holds(static_cast<int>(std::floor(tile))))
            return unit;
    return {};
}

Reach Section::clearIn(PlaceId unit) const {
    return std::ranges::max(clearsOf(unit), {}, &Reach::width);
}

double Section::seatOf(PlaceId unit, PersonId person) const {
    double room = 0;
    for (const Reach& clear : clearsOf(unit))
        room += clear.width();
    double along = Dice(0, Purpose("seat"), person.index(), unit.index()).between(0, room);
    for (const Reach& clear : clearsOf(unit)) {
        if (const double margin = std::min(0.8, clear.width() / 2); along <= clear.width())
            return std::lerp(clear.left + margin, clear.right - margin, along / clear.width());
        along -= clear.width();
    }
    return clearsOf(unit).back().at(0.5);
}

Frontage Section::doorOf(PlaceId unit) const {
    const Reach clear = clearIn(unit);
    const double head = std::clamp<double>(placeOf(unit).perch().tile, clear.left, clear.right);
    return {head, head > clear.at(0.5) ? clear.left - head : clear.right - head};
}

Frontage Section::landingOf(const Shaft& shaft, int floor) const {
    double left = 0;
    double right = 0;
    for (const Reach& clear : clearOf({0, static_cast<double>(design().tiles)}, floor)) {
        // The room between two shafts is shared.
        const double room = clear.width() * (clear.left > 0 && clear.right < design().tiles ? 0.7 : 1);
        left = clear.right == shaft.reach.left ? room : left;
        right = clear.left == shaft.reach.right ? room : right;
    }
    const double least = kLeastLanding / design().tileWidth;
    return left > right ? Frontage{shaft.reach.left, -std::max(left, std::min(least, shaft.reach.left))}
                        : Frontage{shaft.reach.right,
                                   std::max(right, std::min(least, design().tiles - shaft.reach.right))};
}

} // namespace workaday
