#include "exchange/part_tracer.h"

namespace workaday {
namespace {

/// A vehicle that is this many metres further back on the same lane has come round a loop.
constexpr float kLoop = 5;

} // namespace

void PartTracer::walk(const Situation& situation, NodeId goal, Time time) {
    walking_ = {situation, goal, time};
}

void PartTracer::halt(Time time, const World& world) {
    if (walking_ && time > walking_->from)
        finishWalk(time, world);
    walking_.reset();
    if (latest_) {
        advance(latest_->positionAt(time).offset);
        reach(time);
    }
}

void PartTracer::finishWalk(Time time, const World& world) {
    const auto& [situation, goal, from] = *walking_;
    const WalkGraph& walks = world.city().walks;
    const Route route = world.router().route(situation.walk.from, goal);
    const double whole = route.walkedLength(walks);
    const Duration duration = std::max<Duration>(situation.walk.duration, Duration(1));
    const double first = whole * countOf(from - situation.since, duration);
    const double last = whole * countOf(time - situation.since, duration);
    for (double walked = 0; const Route::Stretch& stretch : route.stretches) {
        const double before = walked;
        walked += walks.edges[stretch.edge].walked(stretch.extent());
        const double low = std::max(before, first);
        const double high = std::min(walked, last);
        if (low >= high)
            continue;
        const auto pass = [&](double distance) {
            const double share = (distance - before) / (walked - before);
            const auto along =
                stretch.from + static_cast<Millimetres>(std::lround(share * (stretch.to - stretch.from)));
            const Duration taken(std::llround(distance / whole * static_cast<double>(duration.count())));
            add({walks.pointOf({stretch.edge, along}), std::clamp(situation.since + taken, from, time)});
            return along;
        };
        const Millimetres entry = pass(low);
        part_.stretches.push_back({stretch.edge, entry, pass(high)});
    }
}

void PartTracer::drive(const Sample& sample, const RoadNetwork& network) {
    // One from before the span still says where the vehicle is at its start.
    const Time time = std::max(sample.time, start_);
    const RoadPosition position = sample.positionAt(time);
    if (!latest_ || position.lane != latest_->at.lane || position.offset < latest_->at.offset - kLoop)
        enterLane(position, network);
    advance(position.offset);
    reach(time);
    latest_ = sample;
}

void PartTracer::enterLane(RoadPosition position, const RoadNetwork& network) {
    const Lane& lane = network.roads().lanes[position.lane];
    // Otherwise it has only now set off, or an edit has put it there.
    const bool hasTurned = latest_ && position.via && network.turns()[position.via].from == latest_->at.lane;
    if (hasTurned)
        advance(HUGE_VAL);
    std::vector<Vec2> points = lane.points();
    if (position.via) {
        const std::span<const Vec2> curve = network.curveOf(position.via);
        points.insert(points.begin(), curve.begin(), curve.end() - 1);
    }
    way_ = Polyline(points);
    turnLength_ = way_.length() - lane.length();
    along_ = hasTurned ? 0 : std::clamp(turnLength_ + position.offset, 0.0, way_.length());
    part_.lanes.emplace_back(position.lane, 0);
    if (part_.path.empty())
        add({way_.pointAt(along_), start_});
}

void PartTracer::advance(double offset) {
    const double along = std::clamp(turnLength_ + offset, along_, way_.length());
    const std::vector<Vec2> points = way_.between(along_, along);
    untimed_.insert(untimed_.end(), points.begin(), points.end());
    part_.lanes.back().second += std::max(along, turnLength_) - std::max(along_, turnLength_);
    along_ = along;
}

void PartTracer::reach(Time time) {
    const Waypoint last = part_.path.back();
    double whole = 0;
    for (Vec2 before = last.point; const Vec2 point : untimed_)
        whole += (point - std::exchange(before, point)).length();
    double driven = 0;
    for (Vec2 before = last.point; const Vec2 point : untimed_) {
        driven += (point - std::exchange(before, point)).length();
        add({point, whole > 0 ? last.time + durationOf(driven / whole, time - last.time) : time});
    }
    untimed_.clear();
}

void PartTracer::add(Waypoint waypoint) {
    if (part_.path.empty() || part_.path.back() != waypoint)
        part_.path.push_back(waypoint);
}

} // namespace workaday
