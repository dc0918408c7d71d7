#include "citygen/works/siting.h"

#include "base/phrase.h"
#include "city/lookup.h"
#include "citygen/lots.h"
#include "citygen/site_works.h"
#include "citygen/works/obstacles.h"
#include "citygen/works/on_map/places.h"
#include "citygen/works/on_map/walks.h"
#include "citygen/works/place_works.h"

namespace workaday {
namespace {

using on_map::kLongestFrontPath;

// In metres.
constexpr double kSmallest = 4;
constexpr double kLargest = 250;
constexpr double kBetweenLots = 1;

/// Where a place opens on a street.
struct Frontage {
    StreetId street;
    Vec2 door;
    Vec2 facing;
};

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

/// False if there is no room for it.
bool fillLot(Draft& draft, const Rect& lot, const CityEdit& edit) {
    const bool fits = areaOf(edit).contains(lot.centre()) &&
                      placeInTheWay(draft, lot.grown(kBetweenLots)).empty() &&
                      objectionToGrounds(draft, lot).empty();
    if (fits)
        buildOn(draft, lot, kindNamed(draft, edit.kind), edit);
    return fits;
}

} // namespace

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

std::string objectionToGrounds(const Draft& draft, const Rect& grounds, PlaceId own) {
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

void settleOn(Draft& draft, Place& place, const Rect& grounds, PlaceId own) {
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

} // namespace workaday
