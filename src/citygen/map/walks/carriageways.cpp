#include "citygen/map/walks/carriageways.h"

#include "base/polygon.h"

namespace workaday {

Carriageways::Carriageways(const RoadPlan& plan) : plan_(plan) {
    for (const Road& road : plan.roads) {
        for (std::size_t next = 1; next < road.points.size(); ++next)
            grid_.addLine(lines_.size(), road.points[next - 1], road.points[next], road.width / 2);
        lines_.add(Polyline(road.points));
    }
}

int Carriageways::levelNear(StreetId road, Vec2 point) const {
    return plan_.roads[road].levels.empty() ? 0 : plan_.roads[road].levelAt(lines_[road].alongOf(point));
}

bool Carriageways::covers(Vec2 point, int level, StreetId own) const {
    return std::ranges::any_of(grid_.near({point, point}), [&](std::uint32_t number) {
        const StreetId road(number);
        return road != own && lines_[road].distanceTo(point) < plan_.roads[road].width / 2 &&
               levelNear(road, point) == level;
    });
}

std::vector<double> Carriageways::crossingsOf(Vec2 from, Vec2 to, int level, StreetId own) const {
    std::vector<double> distances;
    for (const std::uint32_t number : grid_.near(Rect::spanning(from, to))) {
        const StreetId road(number);
        const std::vector<Vec2>& points = lines_[road].points();
        for (std::size_t next = 1; next < points.size() && road != own; ++next)
            if (const double share = shareToMeeting(from, to, points[next - 1], points[next]);
                share >= 0 && levelNear(road, lerp(from, to, share)) == level)
                distances.push_back(share * (to - from).length());
    }
    std::ranges::sort(distances);
    return distances;
}

StreetId Carriageways::nearest(Vec2 point, double reach) const {
    std::pair<double, StreetId> best{reach, {}};
    for (const std::uint32_t number : grid_.near(Rect{point, point}.grown(reach)))
        best = std::min(best, {lines_[StreetId(number)].distanceTo(point), StreetId(number)});
    return best.second;
}

} // namespace workaday
