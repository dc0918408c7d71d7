#include "ui/document/flow_count.h"

#include "ui/document/flow_lines.h"

namespace workaday {
namespace {

/// For each lane.
std::vector<int> passagesOfLanes(const Cordon& cordon, const City& city) {
    std::vector<int> passages;
    for (const Lane& lane : city.roads.lanes) {
        const std::vector<Vec2> points = courseOf(lane, city);
        int& passage = passages.emplace_back();
        for (std::size_t next = 1; next < points.size(); ++next)
            passage += cordon.passage(points[next - 1], points[next]);
    }
    return passages;
}

void addVehicles(StreetTraffic& traffic, int passage, double vehicles) {
    if (passage != 0)
        (passage > 0 ? traffic.onward : traffic.back) += vehicles;
}

void countVehicles(StreetTraffic& traffic, const Cordon& cordon, const Record& record, Period period) {
    const std::vector<int> passages = passagesOfLanes(cordon, record.worldAt(period.to)->city());
    std::unordered_map<std::size_t, int> latest;
    for (const Sample& sample : record.vehiclesAt(period.from))
        latest[sample.vehicle.index()] = passages[sample.at.lane.index()];
    for (Time minute = period.from; minute < period.to; minute += kReelLength) {
        const std::shared_ptr<const Reel> reel = record.reelAt(minute);
        for (const Sample& sample : reel ? std::span(*reel) : std::span<const Sample>()) {
            if (sample.time >= period.to)
                break;
            const int passage = sample.state == VehicleState::Parked ? 0 : passages[sample.at.lane.index()];
            if (std::exchange(latest[sample.vehicle.index()], passage) != passage)
                addVehicles(traffic, passage, 1);
        }
    }
}

/// When a walk would pass the cordon if nothing cut it short, or kNever.
Time timeOfPassing(const Cordon& cordon, const World& world, const Situation& walking, PlaceId goal) {
    const WalkGraph& walks = world.city().walks;
    const NodeId door = world.doorwayOf(goal).door;
    const Millimetres length = world.router().length(walking.walk.from, door);
    // Most walks are too short to go by way of it, which spares finding their paths.
    const double byWayOf = (walks.pointOf(walking.walk.from) - cordon.middle).length() +
                           (walks.nodes[door] - cordon.middle).length() - 2 * cordon.reach;
    if (length >= kUnreachable || metresOf(length) < byWayOf)
        return kNever;
    const Route route = world.router().route(walking.walk.from, door);
    double walked = 0;
    for (const Route::Stretch& stretch : route.stretches) {
        const Vec2 from = walks.pointOf({stretch.edge, stretch.from});
        if (cordon.passage(from, walks.pointOf({stretch.edge, stretch.to})) != 0) {
            walked += std::abs((cordon.middle - from).dot(cordon.onward));
            const double share = std::min(1.0, walked / metresOf(std::max(1, route.walkedLength(walks))));
            return walking.since + durationOf(share, walking.walk.duration);
        }
        walked += metresOf(walks.edges[stretch.edge].walked(stretch.extent()));
    }
    return kNever;
}

class WalkerCount final : public PeriodVisitor {
public:
    explicit WalkerCount(const Cordon& cordon) : cordon_(cordon) {}

    void enter(const World& world) override { world_ = &world; }
    void leg(PersonId /*person*/, const Stint& stint, Period part) override {
        if (!stint.situation.isWalking())
            return;
        const Time time = timeOfPassing(cordon_, *world_, stint.situation, stint.walkGoal);
        passed += time >= part.from && time < part.to ? 1 : 0;
    }
    void departure(const Event& /*event*/) override {}
    void sample(const Moment& /*moment*/, std::size_t /*slice*/) override {}

    double passed = 0;

private:
    Cordon cordon_;
    const World* world_ = nullptr;
};

} // namespace

Cordon Cordon::across(const Stretch& stretch, const City& city) {
    // A door or a crossing may be at the very middle.
    constexpr double kAside = 0.137;
    const Polyline line = stretch.line();
    const double along = line.length() / 2 + kAside;
    return {line.pointAt(along), line.directionAt(along), stretch.width / 2 + city.pavementWidth};
}

int Cordon::passage(Vec2 from, Vec2 to) const {
    const double before = (from - middle).dot(onward);
    const double after = (to - middle).dot(onward);
    if ((before < 0) == (after < 0) || (lerp(from, to, before / (before - after)) - middle).length() > reach)
        return 0;
    return before < 0 ? 1 : -1;
}

StreetTraffic estimatedAt(const Cordon& cordon, const FlowEstimate& estimate) {
    const City& city = estimate.world->city();
    StreetTraffic traffic;
    for (std::size_t link = 0; const Edge& edge : city.walks.edges) {
        if (cordon.passage(city.walks.nodes[edge.a], city.walks.nodes[edge.b]) != 0)
            traffic.walkers += estimate.flows.walking[link];
        ++link;
    }
    for (std::size_t link = 0; const int passage : passagesOfLanes(cordon, city))
        addVehicles(traffic, passage, estimate.flows.driving[link++]);
    return traffic;
}

StreetTraffic countedAt(const Cordon& cordon, const Record& record, Period period, const Progress& progress) {
    WalkerCount walkers(cordon);
    visitPeriod(record, period, walkers, progress);
    StreetTraffic traffic{walkers.passed};
    countVehicles(traffic, cordon, record, period);
    const double hours = countOf(period.length(), kHour);
    return {traffic.walkers / hours, traffic.onward / hours, traffic.back / hours};
}

} // namespace workaday
