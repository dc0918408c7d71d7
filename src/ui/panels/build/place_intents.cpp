#include "city/lookup.h"
#include "citygen/works/place_works.h"
#include "ui/panels/build/edit_sketch.h"
#include "ui/panels/build/edit_wording.h"
#include "ui/panels/build/snapping.h"

namespace workaday {
namespace {

using Action = CityEdit::Action;

/// Nearer to the middle than this share of a place's size, a side is not taken hold of.
constexpr double kGrip = 0.25;

Rect draggedArea(const Gesture& gesture) {
    return Rect::spanning(snapToMetres(gesture.anchor.value_or(gesture.pointer).ground),
                          snapToMetres(gesture.pointer.ground));
}

/// A drag along a street takes in the lots on both sides of it.
Rect zonedArea(const Gesture& gesture) {
    constexpr double kThin = 10;
    constexpr double kBothSides = 56;
    const Rect area = draggedArea(gesture);
    const Vec2 size = area.size();
    if (std::min(size.x, size.y) >= kThin || std::max(size.x, size.y) < kThin)
        return area;
    return Rect::around(snapToMetres(area.centre()),
                        size.x < kThin ? Vec2{kBothSides, size.y} : Vec2{size.x, kBothSides});
}

QString titleOf(PlaceId place, const Worksite& site) {
    return QString::fromStdString(site.city().titleOf(place));
}

Intent onArea(CityEdit edit, const Rect& area, const ToolOptions& options, const Worksite& site) {
    edit.from = area.low;
    edit.to = area.high;
    return {describe(edit, site), scheduled(edit, options.period)};
}

Intent toBuild(const CityEdit& edit, const ToolOptions& options, const Gesture& gesture,
               const Worksite& site) {
    const Scenario& scenario = site.world->scenario();
    const PlaceKindId kind = findNamed(scenario.placeKinds, edit.kind);
    const Vec2 size = usualSizeOf(kind ? scenario.placeKinds[kind].form : PlaceForm::Shop);
    return onArea(edit,
                  gesture.anchor ? draggedArea(gesture) : lotNear(site.city(), gesture.pointer.ground, size),
                  options, site);
}

Intent toDemolish(const ToolOptions& options, const Gesture& gesture, const Worksite& site) {
    if (gesture.anchor)
        return onArea({Action::Clear}, draggedArea(gesture), options, site);
    const PlaceId id = site.standing(gesture.pointer.place);
    if (!id)
        return {};
    const Place& place = site.city().places[id];
    // A kind would spare the building's other places.
    const bool isShared = place.tower || placesWith(site.city(), id).size() > 1;
    const CityEdit edit{Action::Demolish, isShared ? "" : site.world->kindOf(id).name,
                        pointIn(site.city(), id)};
    return {place.tower ? describe(edit, site) : Intent::tr("demolish %1").arg(titleOf(id, site)),
            scheduled(edit, options.period)};
}

Intent toResize(const ToolOptions& options, const Gesture& gesture, const Worksite& site) {
    const ViewTool::Pointer grip = gesture.anchor.value_or(gesture.pointer);
    const PlaceId id = site.standing(grip.place);
    if (!id)
        return {};
    const Place& place = site.city().places[id];
    if (place.tower)
        return {.objection = Intent::tr("a tower's size follows from its floors")};

    const Vec2 off = place.grounds.nearestTo(grip.ground) - place.grounds.centre();
    const Vec2 shares{off.x / place.grounds.size().x, off.y / place.grounds.size().y};
    const double least = std::min(kGrip, std::max(std::abs(shares.x), std::abs(shares.y)));
    const Vec2 pull = snapToMetres(gesture.pointer.ground - grip.ground);
    Rect grounds = place.grounds;
    std::vector<Sketch::Box> handles;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (std::abs(shares.*axis) < least)
            continue;
        Vec2& corner = shares.*axis < 0 ? grounds.low : grounds.high;
        double& side = corner.*axis;
        Sketch::Box& handle = handles.emplace_back(boxOf(site.city(), id, kGainInk));
        handle.ground.low.*axis = side - 0.6;
        handle.ground.high.*axis = side + 0.6;
        side += pull.*axis;
    }
    if (grounds == place.grounds)
        return {.what = Intent::tr("drag to resize %1").arg(titleOf(id, site)), .marks = handles};
    grounds = Rect::spanning(grounds.low, grounds.high);
    Intent intent = intentToChange(id, {.from = grounds.low, .to = grounds.high}, options.period, site);
    intent.what = Intent::tr("resize %1 to %2").arg(titleOf(id, site), describeSize(grounds));
    return intent;
}

Intent toPark(const ToolOptions& options, const Gesture& gesture, const Worksite& site) {
    if (!site.world->roadMap())
        return {.objection = Intent::tr("nobody drives in this city; raise people.car_share")};
    const PlaceTerms terms{.parking = options.spaces};
    if (const PlaceId id = site.standing(gesture.pointer.place); id && !gesture.anchor) {
        Intent intent = intentToChange(id, {.terms = terms}, options.period, site);
        intent.what =
            Intent::tr("set the parking spaces of %2 to %L1").arg(options.spaces).arg(titleOf(id, site));
        return intent;
    }
    const auto& kinds = site.world->scenario().placeKinds;
    const auto carPark = std::ranges::find(kinds, PlaceForm::CarPark, &PlaceKind::form);
    if (carPark == kinds.end())
        return {.objection = Intent::tr("no kind of place is a car park; add one in the Scenario dock")};
    return toBuild({.action = Action::Build, .kind = carPark->name, .terms = terms}, options, gesture, site);
}

/// Whether making an earlier change after it, and not before, could give another city.
bool dependsOnOrder(const CityEdit& edit) {
    return edit.from || edit.action == Action::Demolish || edit.action == Action::RemoveStreet;
}

/// Whether a change is of that place, or of another in its building.
bool isOn(PlaceId place, const CityEdit& change, const City& city) {
    if (!city.places[place].grounds.contains(centreOf(change)))
        return false;
    return !city.atlas || std::ranges::count(placesWith(city, place), placeAt(city, centreOf(change))) > 0;
}

CityEdit joined(CityEdit earlier, const CityEdit& later) {
    const auto take = [](auto& value, const auto& newer) { value = newer ? newer : value; };
    take(earlier.from, later.from);
    take(earlier.to, later.to);
    take(earlier.height, later.height);
    take(earlier.terms.capacity, later.terms.capacity);
    take(earlier.terms.hours, later.terms.hours);
    take(earlier.terms.parking, later.terms.parking);
    if (!later.into.empty())
        earlier.into = later.into;
    return earlier;
}

} // namespace

Intent intentToChange(PlaceId place, CityEdit change, const EditPeriod& period, const Worksite& site) {
    const Place& target = site.city().places[place];
    change.action = Action::Change;
    change.kind = site.world->kindOf(place).name;
    change.at = pointIn(site.city(), place);
    if (target.tower)
        change.unit = target.perch();
    Intent intent{Intent::tr("change %1").arg(titleOf(place, site)), scheduled(change, period)};

    for (auto last = site.edits.rbegin(); last != site.edits.rend(); ++last) {
        if (last->action == Action::Change && isOn(place, *last, site.city())) {
            // Of the places in a mapped building, the kind says which is meant.
            const bool isSamePlace =
                last->unit == change.unit &&
                (!site.city().atlas || (last->into.empty() ? last->kind : last->into) == change.kind);
            if (isSamePlace && EditPeriod::of(*last) == period && !site.misfitOf(*last)) {
                intent.edit = joined(*last, change);
                intent.withdrawn = *last;
            }
            break;
        }
        if (dependsOnOrder(*last))
            break;
    }
    return intent;
}

Intent intentOnPlaces(Tool tool, const ToolOptions& options, const Gesture& gesture, const Worksite& site) {
    switch (tool) {
    case Tool::Building: return toBuild({Action::Build, options.kind}, options, gesture, site);
    case Tool::Resize: return toResize(options, gesture, site);
    case Tool::Demolish: return toDemolish(options, gesture, site);
    case Tool::Parking: return toPark(options, gesture, site);
    default: break;
    }
    if (gesture.anchor)
        return onArea({Action::Zone, options.kind}, zonedArea(gesture), options, site);
    return {.what = Intent::tr("drag to paint a zone"),
            .marks = {dotAt(snapToMetres(gesture.pointer.ground), gesture.reach())}};
}

} // namespace workaday
