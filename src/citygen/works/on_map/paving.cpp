#include "citygen/works/on_map/paving.h"

#include "city/street_course.h"
#include "citygen/works/on_map/ground.h"
#include "citygen/works/on_map/paths.h"
#include "citygen/works/on_map/walks.h"

namespace workaday::on_map {
namespace {

// In metres.
constexpr double kStep = 0.1;
/// A pavement that ends this near a walk is led on to it.
constexpr double kLeadingReach = 9;
/// A crossing this near a junction serves its mouth.
constexpr double kMouth = 25;

class Paver {
public:
    Paver(Draft& draft, StreetId street)
        : draft_(draft), from_(draft.city.streets[street].from), to_(draft.city.streets[street].to),
          onward_((to_ - from_).unit()), length_((to_ - from_).length()),
          width_(draft.city.streets[street].width), aside_((width_ + draft.city.pavementWidth) / 2),
          others_(coursesNear(draft.city, Rect::spanning(from_, to_).grown(width_))) {
        std::erase_if(others_, [&](const StreetCourse& other) { return other.street == street; });
    }

    void pave() {
        cutWalks();
        const std::array firsts{cornerAt(0, -1), cornerAt(0, 1)};
        const std::array lasts{cornerAt(length_, -1), cornerAt(length_, 1)};
        for (const std::size_t side : {0, 1}) {
            const std::array links{linkFrom(firsts[side], from_), linkFrom(lasts[side], to_)};
            layWalk(draft_, firsts[side], lasts[side]);
            for (const auto& [corner, link] : {std::pair(firsts[side], links[0]), {lasts[side], links[1]}})
                if (link)
                    layWalk(draft_, corner, *link);
        }
        for (const auto& [corners, end] : {std::pair(firsts, from_), {lasts, to_}})
            if (!isJunction(end))
                layWalk(draft_, corners[0], corners[1]);
    }

private:
    Vec2 pointAt(double along, double side) const {
        return from_ + onward_ * along + onward_.turnedRight() * (side * aside_);
    }

    bool isJunction(Vec2 end) const {
        return std::ranges::any_of(others_, [&](const StreetCourse& other) { return other.endsAt(end); });
    }

    /// Walks are cut at its pavements, so that only what lies between them changes.
    void cutWalks() {
        for (const double side : {-1, 1})
            for (const Foothold& met :
                 walksAcross(draft_, pointAt(-aside_, side), pointAt(length_ + aside_, side)))
                if (isPavement(draft_, met.edge))
                    draft_.nodeAt(met.point);
        for (const auto& [end, along] : {std::pair(from_, -aside_), {to_, length_ + aside_}})
            for (const Foothold& met : walksAcross(draft_, pointAt(along, -1), pointAt(along, 1)))
                if (isPavement(draft_, met.edge) && !isJunction(end))
                    draft_.nodeAt(met.point);
        const OrientedBox road = bandOf(from_, to_, width_ / 2);
        for (const EdgeId edge : draft_.edges()) {
            if (!isPavement(draft_, edge) ||
                !bandOf(draft_.startOf(edge), draft_.endOf(edge), 0).overlaps(road))
                continue;
            if (std::abs(directionOf(draft_, edge).dot(onward_)) > 0.9)
                draft_.close(edge);
            else
                draft_.remake(edge, EdgeKind::Crossing);
        }
    }

    /// Where a pavement ends: on that of the first street that it comes to, or else round the end of the
    /// road.
    Vec2 cornerAt(double end, double side) const {
        const double outward = end == 0 ? -1 : 1;
        if (!isJunction(end == 0 ? from_ : to_))
            return pointAt(end + outward * aside_, side);
        const auto isTaken = [&](Vec2 point) {
            return std::ranges::any_of(others_, [&](const StreetCourse& other) {
                return other.line.distanceTo(point) <
                           (other.width + draft_.city.pavementWidth) / 2 - kStep / 2 &&
                       other.levelNear(point) == 0;
            });
        };
        double inset = std::min(kMouth, length_ / 2 - kStep);
        while (inset > kStep && !isTaken(pointAt(end - outward * (inset - kStep), side)))
            inset -= kStep;
        return pointAt(end - outward * inset, side);
    }

    /// The nearest walk that a corner can be joined to without crossing a road.
    std::optional<Vec2> linkFrom(Vec2 corner, Vec2 end) const {
        const std::optional<Foothold> near =
            walkNear(draft_, corner, kLeadingReach, [&](const Foothold& foothold) {
                return isPavement(draft_, foothold.edge) &&
                       distanceToLine(foothold.point, from_, to_) > width_ / 2 &&
                       !crossesRoad(draft_.city, corner, foothold.point);
            });
        return near && isJunction(end) ? std::optional(near->point) : std::nullopt;
    }

    Draft& draft_;
    Vec2 from_;
    Vec2 to_;
    Vec2 onward_;
    double length_;
    double width_;
    /// To the middle of a pavement.
    double aside_;
    std::vector<StreetCourse> others_;
};

} // namespace

void pave(Draft& draft, StreetId street) {
    Paver(draft, street).pave();
}

void crossArms(Draft& draft, Vec2 junction) {
    std::vector<StreetCourse> arms = coursesNear(draft.city, {junction, junction});
    std::erase_if(arms, [&](const StreetCourse& arm) { return !arm.endsAt(junction); });
    if (arms.size() < 2)
        return;
    const double nearest =
        std::ranges::max(arms, {}, &StreetCourse::width).width / 2 + draft.city.pavementWidth;
    // Where one only goes on as another, which may lack a pavement, the new one's two are still joined.
    if (arms.size() == 2)
        arms.erase(arms.begin());
    for (const StreetCourse& arm : arms) {
        const double reach = std::min(kMouth, arm.line.length() / 2);
        const auto alongAt = [&](double inset) {
            return arm.line.points().front() == junction ? inset : arm.line.length() - inset;
        };
        bool isCrossed = !walksAcross(draft, junction, arm.line.pointAt(alongAt(reach))).empty();
        for (int metres = 0; !isCrossed && nearest + metres < reach; ++metres)
            isCrossed = layZebra(draft, arm, alongAt(nearest + metres));
    }
}

} // namespace workaday::on_map
