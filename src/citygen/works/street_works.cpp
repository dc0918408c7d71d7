#include "citygen/works/street_works.h"

#include "base/phrase.h"
#include "city/lookup.h"
#include "citygen/works/obstacles.h"
#include "citygen/works/on_map/streets.h"

namespace workaday {
namespace {

// In metres.
constexpr double kBarrierDepth = 0.8;
constexpr double kJunctionReach = 15;

Stretch stretchOf(const Draft& draft, const CityEdit& edit) {
    const std::optional<Stretch> stretch = stretchAt(draft.city, edit.at.value_or(Vec2()));
    if (!stretch)
        throw Objection(say("there is no street there"));
    return *stretch;
}

void needCars(const Draft& draft) {
    if (draft.city.roads.lanes.empty())
        throw Objection(say("nobody drives in this city; raise people.car_share"));
}

/// Closes the pavements and crossings between two points of a street's centre line.
void closeWalks(Draft& draft, const Stretch& stretch, Vec2 from, Vec2 to) {
    const double aside = (stretch.width + draft.city.pavementWidth) / 2;
    const Vec2 onward = (to - from).unit();
    for (const Vec2 end : {from, to})
        for (const double side : {-aside, aside})
            if (const Vec2 point = end + onward.turnedRight() * side; draft.edgeThrough(point))
                draft.nodeAt(point);
    draft.closeWithin(Rect::beside(from + onward * 0.02, to - onward * 0.02, aside + 0.1));
}

/// Near the middle, and clear of doors and crossings.
Vec2 barrierOn(const Draft& draft, const Stretch& stretch) {
    const Vec2 onward = (stretch.to - stretch.from).unit();
    const Vec2 middle = lerp(stretch.from, stretch.to, 0.5);
    const std::vector<EdgeId> edges = draft.edges();
    for (const double shift : {0.0, 1.5, -1.5, 3.0, -3.0, 4.5, -4.5}) {
        const Vec2 post = middle + onward * shift;
        const Rect band = Rect::beside(post - onward * kBarrierDepth, post + onward * kBarrierDepth,
                                       stretch.width / 2 + draft.city.pavementWidth);
        const auto endsThere = [&](EdgeId edge) {
            return band.contains(draft.startOf(edge)) || band.contains(draft.endOf(edge));
        };
        if (std::ranges::none_of(edges, endsThere))
            return post;
    }
    return middle;
}

/// What is left of a street beyond a junction that it only overshoots goes too.
void cutOut(City& city, const Stretch& stretch) {
    Street before = city.streets[stretch.street];
    Street after = before;
    before.to = stretch.first.along <= stretch.first.crossWidth / 2 + 0.01 ? before.from : stretch.from;
    after.from =
        after.length() - stretch.last.along <= stretch.last.crossWidth / 2 + 0.01 ? after.to : stretch.to;
    city.streets[stretch.street] = before.length() > 0 ? before : after;
    if (before.length() > 0 && after.length() > 0)
        city.streets.add(after);
}

} // namespace

void removeStreet(Draft& draft, const CityEdit& edit) {
    City& city = draft.city;
    const Stretch stretch = stretchOf(draft, edit);
    if (city.atlas)
        return on_map::removeStreet(draft, stretch.street);
    const Rect ground = stretch.ground(city.pavementWidth);
    const Vec2 onward = (stretch.to - stretch.from).unit();
    // To where the pavement of a street that crosses has its middle, or for a share of 1 its far side.
    const auto inset = [&](const StreetStop& stop, double share) {
        return onward * (stop.crossWidth > 0 ? stop.crossWidth / 2 + share * city.pavementWidth : 0);
    };
    checkSomeWalkOutside(draft, ground);

    draft.focusOn(ground.grown(1));
    closeWalks(draft, stretch, stretch.from + inset(stretch.first, 0.5),
               stretch.to - inset(stretch.last, 0.5));
    for (const auto& [stop, end] : {std::pair(stretch.first, stretch.from), {stretch.last, stretch.to}}) {
        const Vec2 across = onward.turnedRight() * ((stretch.width + city.pavementWidth) / 2);
        if (!stop.isJunction || stop.crossWidth > 0 || !draft.edgeThrough(end - across) ||
            !draft.edgeThrough(end + across))
            continue;
        const NodeId kerb = draft.nodeAt(end - across); // the street that went on in line now ends here
        draft.join(kerb, draft.nodeAt(end + across), EdgeKind::Pavement);
    }
    // What crossed its mouths is now part of the other streets' pavements.
    for (const EdgeId edge : draft.edges())
        if (city.walks.edges[edge].kind != EdgeKind::Pavement &&
            Rect::beside(stretch.from + onward, stretch.to - onward, 1).contains(draft.middleOf(edge)))
            draft.remake(edge, EdgeKind::Pavement);

    cutOut(city, stretch);
    std::erase_if(city.works.signs, [&](const Sign& sign) { return stretch.ground().contains(sign.post); });
    city.works.patches.push_back({Patch::Kind::Grass, stretch.from + inset(stretch.first, 0),
                                  stretch.to - inset(stretch.last, 0),
                                  stretch.width + 2 * city.pavementWidth});
}

void closeStreet(Draft& draft, const CityEdit& edit) {
    const Stretch stretch = stretchOf(draft, edit);
    if (draft.city.atlas)
        return on_map::closeStreet(draft, stretch.street);
    draft.focusOn(stretch.ground(draft.city.pavementWidth).grown(1));
    const Vec2 post = barrierOn(draft, stretch);
    const Vec2 half = (stretch.to - stretch.from).unit() * (kBarrierDepth / 2);
    closeWalks(draft, stretch, post - half, post + half);
    draft.city.works.signs.push_back({Sign::Kind::Closed, stretch.from, stretch.to, stretch.width, post});
}

void postSign(Draft& draft, const CityEdit& edit, Sign::Kind kind) {
    needCars(draft);
    const Stretch stretch = stretchOf(draft, edit);
    Sign sign{kind, stretch.from, stretch.to, stretch.width, lerp(stretch.from, stretch.to, 0.5)};
    Vec2 way = sign.to - sign.from;
    if (draft.city.atlas) {
        const StreetCourse course = courseOf(draft.city, stretch.street);
        sign = on_map::signFor(course, kind);
        way = course.line.directionAt(course.line.alongOf(edit.at.value_or(Vec2())));
    }
    sign.speed = edit.speed.value_or(0);
    const double onward = edit.at && edit.to ? (*edit.to - *edit.at).dot(way) : 1;
    if (onward == 0)
        throw Objection(say("\"to\" must lie further along the street than \"at\""));
    if (onward < 0)
        std::swap(sign.from, sign.to);
    draft.city.works.signs.push_back(sign);
}

void setSignals(Draft& draft, const CityEdit& edit, bool hasSignals) {
    needCars(draft);
    const std::optional<Vec2> centre = junctionNear(draft.city, edit.at.value_or(Vec2()), kJunctionReach);
    if (!centre)
        throw Objection(say("there is no junction of three or more arms there"));
    draft.signalled.emplace_back(*centre, hasSignals);
}

} // namespace workaday
