#include "citygen/works/place_works.h"

#include "base/phrase.h"
#include "city/atlas.h"
#include "city/lookup.h"
#include "citygen/lots.h"
#include "citygen/site_works.h"
#include "citygen/works/obstacles.h"
#include "citygen/works/on_map/places.h"
#include "citygen/works/on_map/walks.h"

namespace workaday {
namespace {

// In metres.
constexpr double kSmallest = 4;
constexpr double kLargest = 250;
constexpr double kLongestFrontPath = 20;
constexpr double kBetweenLots = 1;
// So that a zone cannot make an edit take long.
constexpr double kLargestZone = 1000;
constexpr int kMostLotsInZone = 400;

/// Where a place opens on a street.
struct Frontage {
    StreetId street;
    Vec2 door;
    Vec2 facing;
};

PlaceKindId kindNamed(const Draft& draft, const std::string& name) {
    const PlaceKindId kind = findNamed(draft.scenario.placeKinds, name);
    if (!kind)
        throw Objection(say("there is no kind of place \"{}\"", name));
    return kind;
}

Rect areaOf(const CityEdit& edit) {
    return Rect::spanning(edit.from.value_or(Vec2()), edit.to.value_or(Vec2()));
}

Rect surroundingsOf(const Rect& area) {
    return area.grown(2 * kLongestFrontPath);
}

/// Any walk will do there, and the nearest street gives the address.
std::optional<Frontage> frontageOnMap(const Draft& draft, const Rect& grounds, PlaceId own) {
    constexpr double kFurthestStreet = 150;
    const std::optional<Vec2> door = on_map::doorFor(draft, grounds, own, [](EdgeId) { return true; });
    if (!door)
        return std::nullopt;
    const std::optional<Stretch> stretch = stretchAt(draft.city, *door, kFurthestStreet);
    const Vec2 toward = *door - grounds.nearestTo(*door);
    return Frontage{stretch ? stretch->street : StreetId(0), *door,
                    std::ranges::max(kSides, {}, [&](Vec2 side) { return side.dot(toward); })};
}

std::optional<Frontage> frontageOf(const Draft& draft, const Rect& grounds, PlaceId own) {
    if (draft.city.atlas)
        return frontageOnMap(draft, grounds, own);
    std::optional<Frontage> nearest;
    double least = kLongestFrontPath;
    for (const StreetId id : draft.city.streets.ids()) {
        const Street& street = draft.city.streets[id];
        const Vec2 opposite = street.pointAt(street.alongOf(grounds.centre()));
        const Vec2 toward = opposite - grounds.centre();
        const Vec2 facing = std::ranges::max(kSides, {}, [&](Vec2 side) { return side.dot(toward); });
        const Vec2 door = opposite - facing * ((street.width + draft.city.pavementWidth) / 2);
        const double distance = (grounds.nearestTo(door) - door).length();
        if (!street.holds(opposite) || distance >= least)
            continue;
        if (const EdgeId edge = draft.edgeThrough(door);
            edge && draft.city.walks.edges[edge].kind == EdgeKind::Pavement) {
            least = distance;
            nearest = {id, door, facing};
        }
    }
    return nearest;
}

/// Empty if a place could stand there. `own` is not in its own way.
std::string objectionToGrounds(const Draft& draft, const Rect& grounds, PlaceId own = {}) {
    if (std::min(grounds.size().x, grounds.size().y) < kSmallest ||
        std::max(grounds.size().x, grounds.size().y) > kLargest)
        return say("each side must be from {} to {} m long", kSmallest, kLargest);
    if (!draft.city.bounds.contains(grounds.low) || !draft.city.bounds.contains(grounds.high))
        return say("it would reach beyond the city's land");
    for (std::string obstacle :
         {placeInTheWay(draft, grounds, own), streetInTheWay(draft.city, grounds),
          footpathInTheWay(draft.city, grounds), landscapeInTheWay(draft.city, grounds)})
        if (!obstacle.empty())
            return obstacle;
    return frontageOf(draft, grounds, own) ? ""
                                           : say("no pavement passes within {} m of it", kLongestFrontPath);
}

void settleOn(Draft& draft, Place& place, const Rect& grounds, PlaceId own = {}) {
    const Frontage frontage = frontageOf(draft, grounds, own).value_or(Frontage());
    place.grounds = grounds;
    place.street = frontage.street;
    place.facing = frontage.facing;
    place.door = draft.nodeAt(frontage.door);
    place.number = houseNumberOf(draft.city.streets[frontage.street], frontage.door, frontage.facing);
}

void buildOn(Draft& draft, const Rect& grounds, PlaceKindId kind, const CityEdit& edit) {
    Place place{.kind = kind, .terms = edit.terms};
    settleOn(draft, place, grounds);
    draft.raise(
        draft.addPlace(place, keyOf(grounds.low) + scatter(keyOf(grounds.high) + hashName(edit.kind))),
        edit.height);
}

void convert(Draft& draft, PlaceId id, PlaceKindId kind) {
    Place& place = draft.city.places[id];
    if (place.kind == kind || (draft.city.atlas && place.isGone()))
        return;
    if (place.building && structureOf(draft.city, place.building))
        return on_map::convertInStructure(draft, id, kind);
    place.kind = kind;
    draft.rename(id);
    if (draft.city.atlas && place.building && placesWith(draft.city, id).size() > 1)
        return; // the others keep the building as it is
    if (!draft.city.places[id].tower)
        draft.raise(id, std::nullopt);
}

/// The place that the edit points at, or all in its tower or mapped building.
std::vector<PlaceId> targetsOf(const Draft& draft, const CityEdit& edit) {
    const City& city = draft.city;
    const PlaceId there = placeAt(city, edit.at.value_or(Vec2()));
    if (!there)
        throw Objection(say("nothing stands there"));
    const TowerId tower = city.places[there].tower;
    std::vector<PlaceId> targets = tower ? city.towers[tower].units : placesWith(city, there);
    std::erase_if(targets, [&](PlaceId id) {
        const Place& place = city.places[id];
        return place.isGone() ||
               (edit.unit && (place.floor != edit.unit->floor || !place.tiles.holds(edit.unit->tile))) ||
               (!edit.kind.empty() && draft.scenario.placeKinds[place.kind].name != edit.kind);
    });
    if (targets.empty())
        throw Objection(edit.unit ? say("there is no such unit there")
                                  : say("no {} stands there", edit.kind));
    return targets;
}

/// A building goes with its last place.
void pullDown(City& city, const std::vector<PlaceId>& places) {
    for (const PlaceId id : places) {
        city.places[id].use = PlaceUse::Gone;
        if (const BuildingId building = city.places[id].building)
            city.buildings[building].isGone = true;
    }
    for (const PlaceId id : city.places.ids()) {
        const Place& place = city.places[id];
        if (place.building && !place.isGone() &&
            std::exchange(city.buildings[place.building].isGone, false) && !place.tower)
            city.buildings[place.building].place = id;
    }
}

/// False if there is no room for it.
bool fillLot(Draft& draft, const Rect& lot, const CityEdit& edit) {
    const bool fits = areaOf(edit).contains(lot.centre()) &&
                      placeInTheWay(draft, lot.grown(kBetweenLots)).empty() &&
                      objectionToGrounds(draft, lot).empty();
    if (fits)
        buildOn(draft, lot, kindNamed(draft, edit.kind), edit);
    return fits;
}

/// Returns how many it built, which is no more than `most`.
int fillFrontage(Draft& draft, const Street& street, const CityEdit& edit, int most) {
    const PlaceKindId kind = kindNamed(draft, edit.kind);
    const Vec2 size = usualSizeOf(draft.scenario.placeKinds[kind].form);
    const Rect area = areaOf(edit);
    const double setback = street.width / 2 + draft.city.pavementWidth + kBetweenLots;
    const auto [first, last] = std::minmax({street.alongOf(area.low), street.alongOf(area.high)});
    const Rect strip = Rect::beside(street.pointAt(first), street.pointAt(last), setback + size.y);
    draft.focusOn(surroundingsOf(strip));
    int built = 0;
    for (const double side : {1, -1}) {
        const Vec2 aside = street.direction().turnedRight() * side;
        for (double along = std::max(0.0, first);
             along + size.x <= std::min(street.length(), last) && built < most;) {
            const Rect lot = Rect::spanning(street.pointAt(along) + aside * setback,
                                            street.pointAt(along + size.x) + aside * (setback + size.y));
            const bool fits = fillLot(draft, lot, edit);
            built += fits ? 1 : 0;
            along += (fits ? size.x : 0) + 2 * kBetweenLots;
        }
    }
    return built;
}

/// The same along a street of a map.
int fillFrontage(Draft& draft, const StreetCourse& course, const CityEdit& edit, int most) {
    const Vec2 size = usualSizeOf(draft.scenario.placeKinds[kindNamed(draft, edit.kind)].form);
    draft.focusOn(surroundingsOf(boundsOf(course.line.points()).grown(course.width + size.length())));
    int built = 0;
    for (const double side : {1, -1}) {
        for (double along = 0; along < course.line.length() && built < most;) {
            const bool fits = course.levelAt(along) == 0 &&
                              fillLot(draft, on_map::lotBeside(draft.city, course, along, side, size), edit);
            built += fits ? 1 : 0;
            along += (fits ? size.x : 0) + 3 * kBetweenLots;
        }
    }
    return built;
}

/// All the places of its building go with it.
void resize(Draft& draft, PlaceId id, const Rect& grounds) {
    draft.focusOn(surroundingsOf(grounds));
    object(objectionToGrounds(draft, grounds, id));
    Place& place = draft.city.places[id];
    settleOn(draft, place, grounds, id);
    if (!draft.city.atlas)
        return;
    for (const PlaceId tenant : placesWith(draft.city, id)) {
        Place& other = draft.city.places[tenant];
        std::tie(other.grounds, other.door, other.facing, other.use) =
            std::tuple(grounds, place.door, place.facing, PlaceUse::InUse);
    }
    if (place.building)
        draft.city.buildings[place.building].footprint = grounds;
}

} // namespace

void buildPlace(Draft& draft, const CityEdit& edit) {
    const PlaceKindId kind = kindNamed(draft, edit.kind);
    draft.focusOn(surroundingsOf(areaOf(edit)));
    object(objectionToGrounds(draft, areaOf(edit)));
    buildOn(draft, areaOf(edit), kind, edit);
}

void zoneArea(Draft& draft, const CityEdit& edit) {
    const PlaceKindId kind = kindNamed(draft, edit.kind);
    const Rect area = areaOf(edit);
    if (std::max(area.size().x, area.size().y) > kLargestZone)
        throw Objection(say("a zone can be up to {} m a side", kLargestZone));
    draft.focusOn(area);
    bool hasAny = false;
    for (const PlaceId id : draft.places()) {
        const Place& place = draft.city.places[id];
        if (area.contains(place.grounds.centre()) && !place.tower &&
            draft.scenario.placeKinds[place.kind].role != PlaceRole::Gate) {
            convert(draft, id, kind);
            hasAny = true;
        }
    }
    int left = kMostLotsInZone;
    if (draft.city.atlas)
        for (const StreetCourse& course : coursesNear(draft.city, surroundingsOf(area)))
            left -= fillFrontage(draft, course, edit, left);
    else
        for (const Street& street : draft.city.streets)
            if (street.length() > 0 && Rect::spanning(street.from, street.to).overlaps(surroundingsOf(area)))
                left -= fillFrontage(draft, street, edit, left);
    if (!hasAny && left == kMostLotsInZone)
        throw Objection(say("the zone holds no place, and no room for one beside a street"));
}

void clearArea(Draft& draft, const CityEdit& edit) {
    draft.focusOn(areaOf(edit));
    std::vector<PlaceId> within = draft.places();
    std::erase_if(within,
                  [&](PlaceId id) { return !areaOf(edit).contains(draft.city.places[id].grounds.centre()); });
    if (within.empty())
        throw Objection(say("nothing stands there"));
    pullDown(draft.city, within);
}

void demolishPlace(Draft& draft, const CityEdit& edit) {
    pullDown(draft.city, targetsOf(draft, edit));
}

void changePlace(Draft& draft, const CityEdit& edit) {
    const std::vector<PlaceId> targets = targetsOf(draft, edit);
    const PlaceKindId kind = edit.into.empty() ? PlaceKindId() : kindNamed(draft, edit.into);
    const PlaceId first = targets.front();
    if ((edit.from || edit.height) && draft.city.places[first].tower)
        throw Objection(say("a tower's size follows from its floors"));
    if (edit.from)
        resize(draft, first, areaOf(edit));
    for (const PlaceId id : targets) {
        if (kind)
            convert(draft, id, kind);
        PlaceTerms& terms = draft.city.places[id].terms;
        terms = {edit.terms.capacity ? edit.terms.capacity : terms.capacity,
                 edit.terms.hours ? edit.terms.hours : terms.hours,
                 edit.terms.parking ? edit.terms.parking : terms.parking};
    }
    const BuildingId building = draft.city.places[first].building;
    if (building && draft.city.atlas)
        draft.city.buildings[building].height = edit.height.value_or(draft.city.buildings[building].height);
    else if (building && (edit.from || edit.height))
        draft.raise(first, edit.height.value_or(draft.city.buildings[building].height));
}

void refitTowers(Draft& draft) {
    City& city = draft.city;
    for (const TowerId id : city.towers.ids()) {
        Tower& tower = city.towers[id];
        const TowerDesign& design = draft.scenario.towers[tower.design];
        city.buildings[tower.building].height = design.floors * design.floorHeight;
        const auto siteOf = [&](PlaceId unit) {
            return std::tuple(city.places[unit].floor, city.places[unit].tiles.first,
                              city.places[unit].tiles.end);
        };
        std::map<std::tuple<int, int, int>, PlaceId> generated;
        for (const PlaceId unit : tower.units) {
            if (city.places[unit].identity == 0)
                generated[siteOf(unit)] = unit;
            city.places[unit].use = PlaceUse::Gone;
        }
        for (const auto& [kind, floor, tiles] : unitsOf(draft.scenario, design)) {
            if (const auto known = generated.find({floor, tiles.first, tiles.end});
                known != generated.end()) {
                city.places[known->second].use = PlaceUse::InUse;
                convert(draft, known->second, kind);
                continue;
            }
            Place unit = city.places[city.firstUnitOf(id)];
            std::tie(unit.kind, unit.floor, unit.tiles, unit.use) =
                std::tuple(kind, floor, tiles, PlaceUse::InUse);
            const std::int64_t key =
                (std::int64_t{floor} * kMostTiles + tiles.first) * kMostTiles + tiles.end;
            if (const PlaceId added = draft.addPlace(unit, scatter(id.index()) + key);
                std::ranges::count(tower.units, added) == 0)
                tower.units.push_back(added);
        }
        // Whoever was on a floor that has gone leaves from the highest that is left.
        for (const PlaceId unit : tower.units)
            city.places[unit].floor = std::min(city.places[unit].floor, design.floors - 1);
        std::ranges::stable_sort(tower.units, {}, siteOf);
    }
}

Vec2 usualSizeOf(PlaceForm form) {
    switch (form) {
    case PlaceForm::House: return {9, 9};
    case PlaceForm::Shop: return {10, 11};
    case PlaceForm::Stall:
    case PlaceForm::Toilets: return {5, 5};
    case PlaceForm::Tower:
    case PlaceForm::Ride:
    case PlaceForm::Stage:
    case PlaceForm::Entrance: return {18, 18};
    case PlaceForm::Park:
    case PlaceForm::Waterfront:
    case PlaceForm::CarPark:
    case PlaceForm::Hall: break;
    }
    return {26, 26};
}

} // namespace workaday
