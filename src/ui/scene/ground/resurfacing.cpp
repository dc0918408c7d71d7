#include "ui/scene/ground/resurfacing.h"

#include "city/lookup.h"
#include "citygen/fairground.h"
#include "ui/scene/ground/ground_finishes.h"

namespace workaday {
namespace {

/// In metres.
constexpr double kSame = 0.005;

/// It runs across a junction at its end, and stops short of the pavement round a dead end.
Rect roadOf(const Street& street, const City& city) {
    const std::vector<StreetStop> stops = stopsOf(city, street);
    const auto endAt = [&](const StreetStop& stop, double outward) {
        const bool isDeadEnd = !stop.isJunction && city.bounds.contains(street.pointAt(stop.along));
        return street.pointAt(stop.along + outward * (isDeadEnd ? -city.pavementWidth : stop.crossWidth) / 2);
    };
    return Rect::beside(endAt(stops.front(), -1), endAt(stops.back(), 1), street.width / 2);
}

/// Those within the limits, and the limits, in order.
std::vector<double> cutsWithin(std::vector<double> cuts, double least, double most) {
    for (double& cut : cuts)
        cut = std::clamp(cut, least, most);
    cuts.insert(cuts.end(), {least, most});
    std::ranges::sort(cuts);
    const auto repeated =
        std::ranges::unique(cuts, [](double one, double next) { return next - one < kSame; });
    cuts.erase(repeated.begin(), repeated.end());
    return cuts;
}

} // namespace

/// The roads of a city that come near an area.
class Resurfacing::Streets {
public:
    Streets(const City& city, const Rect& area) : pavementWidth_(city.pavementWidth) {
        for (const Street& street : city.streets)
            if (street.length() > 0 &&
                Rect::spanning(street.from, street.to).grown(street.width + pavementWidth_).overlaps(area))
                roads_.push_back(roadOf(street, city));
    }

    Surface at(Vec2 point) const {
        Surface surface = Surface::Land;
        for (const Rect& road : roads_) {
            if (road.contains(point))
                return Surface::Road;
            if (road.grown(pavementWidth_).contains(point))
                surface = Surface::Pavement;
        }
        return surface;
    }

    void addEdges(std::vector<double>& eastings, std::vector<double>& northings) const {
        for (const Rect& road : roads_) {
            for (const Rect& area : {road, road.grown(pavementWidth_)}) {
                eastings.insert(eastings.end(), {area.low.x, area.high.x});
                northings.insert(northings.end(), {area.low.y, area.high.y});
            }
        }
    }

private:
    double pavementWidth_;
    std::vector<Rect> roads_;
};

Resurfacing::Resurfacing(const City& site, const City& now) : isFair_(isFairground(site)) {
    if (site.atlas) // a map's streets are drawn afresh from each revision
        return;
    double widest = 0;
    for (const Street& street : site.streets)
        widest = std::max(widest, street.width);
    for (const Patch& patch : now.works.patches) {
        if (patch.kind == Patch::Kind::Footpath)
            continue;
        const Rect reach = Rect::spanning(patch.from, patch.to).grown(widest + 2 * now.pavementWidth);
        const Rect area{now.bounds.nearestTo(reach.low), now.bounds.nearestTo(reach.high)};
        compare(area, Streets(site, reach), Streets(now, reach));
        for (const Vec2 end : {patch.from, patch.to})
            if (!now.bounds.contains(end)) // a bridge keeps its deck
                cells_.push_back(
                    {Rect::beside(now.bounds.nearestTo(end), end, patch.width / 2 - now.pavementWidth),
                     Surface::Land});
    }
}

/// Cut along every kerb and every back of a pavement, each cell is of one surface before and one after.
void Resurfacing::compare(const Rect& area, const Streets& before, const Streets& after) {
    std::vector<double> eastings;
    std::vector<double> northings;
    before.addEdges(eastings, northings);
    after.addEdges(eastings, northings);
    eastings = cutsWithin(std::move(eastings), area.low.x, area.high.x);
    northings = cutsWithin(std::move(northings), area.low.y, area.high.y);
    for (std::size_t row = 1; row < northings.size(); ++row) {
        for (std::size_t column = 1; column < eastings.size(); ++column) {
            const Rect cell{{eastings[column - 1], northings[row - 1]}, {eastings[column], northings[row]}};
            const Surface surface = after.at(cell.centre());
            if (surface == before.at(cell.centre()))
                continue;
            cells_.push_back({cell, surface});
            const std::array corners = cornersOf(cell);
            for (std::size_t side = 0; side < corners.size(); ++side) {
                const Vec2 from = corners[side];
                const Vec2 to = corners[(side + 1) % corners.size()];
                const Vec2 beyond = lerp(from, to, 0.5) + (to - from).unit().turnedRight() * (2 * kSame);
                if (const bool isRoad = surface == Surface::Road;
                    isRoad != (after.at(beyond) == Surface::Road))
                    kerbs_.emplace_back(isRoad ? to : from, isRoad ? from : to);
            }
        }
    }
}

std::vector<Rect> Resurfacing::holesIn(const Rect& area) const {
    std::vector<Rect> holes;
    for (const Cell& cell : cells_)
        if (cell.area.overlaps(area.grown(kSame)))
            holes.push_back(cell.area);
    return holes;
}

void Resurfacing::addTo(Mesh& mesh) const {
    using namespace ground;
    if (isFair_) {
        for (const auto& [area, surface] : cells_)
            mesh.addFloor(area, kKerbHeight, surface == Surface::Land ? kLawn : kMidway);
        return;
    }
    for (const auto& [area, surface] : cells_) {
        // Corners that meet an edge leave pinholes, which then show asphalt and not the sky.
        mesh.addFloor(area.grown(0.1), 0, kAsphalt);
        if (surface != Surface::Road)
            mesh.addFloor(area, kKerbHeight, surface == Surface::Pavement ? kPavement : kGarden);
    }
    for (const auto& [from, to] : kerbs_)
        mesh.addWall(from, to, 0, kKerbHeight, kKerb);
}

} // namespace workaday
