#include "ui/scene/ground/alterations.h"

#include "ui/scene/ground/island_scenery.h"

namespace workaday {
namespace {

// In metres.
constexpr double kLeastFurnishedPark = 16;

bool isNearAny(const std::vector<Rect>& areas, Vec2 point, double radius) {
    return std::ranges::any_of(areas, [&](const Rect& area) { return area.grown(radius).contains(point); });
}

bool isOnAny(const std::vector<Patch>& patches, Vec2 point, double radius) {
    return std::ranges::any_of(patches, [&](const Patch& patch) {
        return distanceToLine(point, patch.from, patch.to) < patch.width / 2 + radius;
    });
}

/// `isInTheWay` takes where something stands, its radius, and whether it is a tree.
template <typename Test>
void removeFrom(Scenery& scenery, Test isInTheWay) {
    std::erase_if(scenery.trees,
                  [&](const Tree& tree) { return isInTheWay(tree.position, 0.8 * tree.radius, true); });
    std::erase_if(scenery.lamps, [&](Vec2 lamp) { return isInTheWay(lamp, 0.2, false); });
    std::erase_if(scenery.benches, [&](const Bench& bench) { return isInTheWay(bench.position, 1, false); });
    std::erase_if(scenery.fountains, [&](Vec2 fountain) { return isInTheWay(fountain, 2.4, false); });
    std::erase_if(scenery.runs, [&](const Scenery::Run& run) {
        return isInTheWay(run.from, 0.2, true) || isInTheWay(run.to, 0.2, true);
    });
}

} // namespace

Alterations::Alterations(const City& site, const City& now, const KindLooks& looks)
    : resurfacing_(site, now) {
    if (&site == &now)
        return;
    for (const Resurfacing::Cell& cell : resurfacing_.cells())
        taken_.push_back(cell.area);
    for (const PlaceId place : now.places.ids())
        notePlace(place, site, now, looks);
    for (const BuildingId id : site.buildings.ids())
        if (now.buildings[id].isGone || now.buildings[id].footprint != site.buildings[id].footprint)
            bareGround_.push_back(site.buildings[id].footprint);
    for (const Patch& patch : now.works.patches) {
        if (patch.kind == Patch::Kind::Footpath)
            footpaths_.push_back(patch);
        else if (patch.kind == Patch::Kind::Street && now.atlas) // it clears its way as a wide path would
            footpaths_.push_back({patch.kind, patch.from, patch.to, patch.width + 2 * now.pavementWidth});
        else if (patch.kind == Patch::Kind::Street)
            lightStreet(patch);
        else if (now.atlas)
            unlit_.push_back(patch);
    }
    removeFrom(added_, [&](Vec2 point, double radius, bool) { return isOnFootpath(point, radius); });
}

void Alterations::notePlace(PlaceId id, const City& site, const City& now, const KindLooks& looks) {
    const Place& place = now.places[id];
    const Place* generated = id.index() < site.places.size() ? &site.places[id] : nullptr;
    const bool isAsGenerated = generated && generated->grounds == place.grounds &&
                               generated->building == place.building && generated->isGone() == place.isGone();
    if (isAsGenerated || place.tower)
        return;
    if (generated && !generated->building && !generated->isGone())
        lostParks_.push_back(generated->grounds);
    if (place.isGone())
        return;
    taken_.push_back(place.grounds.grown(0.5));
    if (place.isInUse() && !now.atlas)
        taken_.push_back(pathOf(place, now));
    if (place.building || looks.of(place.kind).isEntrance)
        return;
    newParks_.push_back(place.grounds);
    Dice dice(std::llround(place.grounds.low.x), Purpose("new park"),
              static_cast<std::uint64_t>(std::llround(place.grounds.low.y)));
    if (std::min(place.grounds.size().x, place.grounds.size().y) >= kLeastFurnishedPark)
        plantPark(place.grounds, added_, dice);
    else
        added_.trees.push_back(treeAt(place.grounds.at(0.2, 0.8), {1.3, 1.8}, 0, dice));
}

/// On alternate sides, wherever it still has a new pavement.
void Alterations::lightStreet(const Patch& street) {
    const Vec2 aside = (street.to - street.from).unit().turnedRight() * (street.width / 2 + 0.35);
    const int count = std::max(1, static_cast<int>(2 * (street.to - street.from).length() / kBetweenLamps));
    for (int index = 0; index < count; ++index) {
        const Vec2 lamp =
            lerp(street.from, street.to, (index + 0.5) / count) + (index % 2 == 0 ? aside : -aside);
        if (std::ranges::any_of(resurfacing_.cells(), [&](const Resurfacing::Cell& cell) {
                return cell.surface == Resurfacing::Surface::Pavement && cell.area.contains(lamp);
            }))
            added_.lamps.push_back(lamp);
    }
}

bool Alterations::isOnFootpath(Vec2 point, double radius) const {
    return isOnAny(footpaths_, point, radius);
}

Cover Alterations::coverOf(const Block& block) const {
    const bool isOpenAir = block.cover == Cover::Park || block.cover == Cover::Promenade;
    return isOpenAir && isNearAny(lostParks_, block.kerb.centre(), 0) ? Cover::Meadow : block.cover;
}

Scenery Alterations::sceneryWhere(const Scenery& generated, const std::function<bool(Vec2)>& passes) const {
    Scenery scenery = generated.where(passes);
    removeFrom(scenery, [&](Vec2 point, double radius, bool isTree) {
        return isNearAny(taken_, point, radius) || isOnFootpath(point, radius) ||
               (!isTree && isNearAny(lostParks_, point, 0));
    });
    std::erase_if(scenery.lamps, [&](Vec2 lamp) { return isOnAny(unlit_, lamp, 0); });
    const Scenery added = added_.where(passes);
    std::ranges::copy(added.trees, std::back_inserter(scenery.trees));
    std::ranges::copy(added.lamps, std::back_inserter(scenery.lamps));
    std::ranges::copy(added.benches, std::back_inserter(scenery.benches));
    std::ranges::copy(added.fountains, std::back_inserter(scenery.fountains));
    return scenery;
}

} // namespace workaday
