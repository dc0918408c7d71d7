#include "citygen/works/place_works.h"

#include "base/hash.h"
#include "base/phrase.h"
#include "city/atlas.h"
#include "city/lookup.h"
#include "citygen/works/obstacles.h"
#include "citygen/works/on_map/places.h"
#include "citygen/works/siting.h"

namespace workaday {
namespace {

// So that a zone cannot make an edit take long.
constexpr double kLargestZone = 1000;
constexpr int kMostLotsInZone = 400;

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
