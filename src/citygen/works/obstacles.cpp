#include "citygen/works/obstacles.h"

#include "base/oriented_box.h"
#include "base/phrase.h"
#include "citygen/works/on_map/ground.h"

namespace workaday {
namespace {

/// Things may touch by this much, in metres, since edits are rounded.
constexpr double kLeeway = 0.05;

} // namespace

std::string placeInTheWay(const Draft& draft, const Rect& area, PlaceId own) {
    if (draft.city.atlas)
        return on_map::placeInTheWay(draft, on_map::boxOf(area.shrunk(kLeeway)), own);
    for (const PlaceId id : draft.places())
        if (id != own && draft.city.places[id].grounds.overlaps(area.shrunk(kLeeway)))
            return say("{} is in the way", draft.city.titleOf(id));
    return {};
}

std::string streetInTheWay(const City& city, const Rect& area) {
    if (city.atlas) {
        const StreetId street =
            on_map::streetOver(city, on_map::boxOf(area.shrunk(kLeeway)), city.pavementWidth);
        return street ? say("{} is in the way", city.streets[street].name) : "";
    }
    for (const Street& street : city.streets)
        if (street.length() > 0 && groundOf(street, city).overlaps(area.shrunk(kLeeway)))
            return say("{} is in the way", street.name);
    return {};
}

std::string footpathInTheWay(const City& city, const Rect& area) {
    for (const Patch& patch : city.works.patches)
        if (patch.kind == Patch::Kind::Footpath && passesThrough(patch.from, patch.to, area))
            return say("a footpath is in the way");
    return city.atlas ? on_map::footpathInTheWay(city, on_map::boxOf(area.shrunk(kLeeway))) : "";
}

std::string landscapeInTheWay(const City& city, const Rect& area) {
    return city.atlas ? on_map::landscapeInTheWay(city, on_map::boxOf(area.shrunk(kLeeway)), false) : "";
}

Rect groundOf(const Street& street, const City& city) {
    return Rect::beside(street.from, street.to, street.width / 2 + city.pavementWidth);
}

bool passesThrough(Vec2 from, Vec2 to, const Rect& area) {
    const OrientedBox line{lerp(from, to, 0.5), (to - from).unit(), (to - from).length() / 2, 0};
    return line.overlaps({area.centre(), {1, 0}, area.size().x / 2 - kLeeway, area.size().y / 2 - kLeeway});
}

void object(const std::string& reason) {
    if (!reason.empty())
        throw Objection(reason);
}

void checkSomeWalkOutside(const Draft& draft, const Rect& area) {
    for (const EdgeId edge : draft.city.walks.edges.ids())
        if (!draft.city.walks.edges[edge].isClosed && !area.contains(draft.middleOf(edge)))
            return;
    throw Objection(say("the city would have no pavement left"));
}

} // namespace workaday
