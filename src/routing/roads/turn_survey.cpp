#include "routing/roads/turn_survey.h"

#include "base/threads.h"

#include <map>

namespace workaday {
namespace {

// In metres.
/// A kerbside turn begins this far before its corner, which keeps a lorry off the pavement.
constexpr double kKerbsideCut = 4.5;
constexpr double kSweepStep = 0.5;
constexpr double kClearance = 0.1;

constexpr int kCurvePieces = 8;
constexpr float kKerbsideSpeed = 4.5;
constexpr float kAcrossSpeed = 6;
/// A cosine.
constexpr double kStraightOn = 0.9;
/// A turn that is this much longer than the straight line goes round something, and is taken slowly.
constexpr double kRoundabout = 1.06;

/// Straight to near the corner, round it on a parabola, and straight on.
std::vector<Vec2> curveBetween(const Lane& from, const Lane& to, RoadTurn::Kind kind) {
    if (kind == RoadTurn::Kind::Straight)
        return {from.end, to.start};
    const double before =
        (to.start - from.end).cross(to.direction()) / from.direction().cross(to.direction());
    const Vec2 corner = from.end + from.direction() * before;
    const double room = std::min(before, (to.start - corner).length()) - 0.01;
    const double cut = kind == RoadTurn::Kind::Kerbside ? std::min(room, kKerbsideCut) : room;
    std::vector<Vec2> points{from.end};
    for (int piece = 0; piece <= kCurvePieces; ++piece) {
        const double share = static_cast<double>(piece) / kCurvePieces;
        points.push_back(lerp(lerp(corner - from.direction() * cut, corner, share),
                              lerp(corner, corner + to.direction() * cut, share), share));
    }
    points.push_back(to.start);
    return points;
}

/// Whether a body of the one sweep touches any of the other that is at least `lead` steps less far along.
bool touches(const std::vector<OrientedBox>& one, const std::vector<OrientedBox>& other,
             std::ptrdiff_t lead) {
    constexpr double kFurthestTouch = kLongestVehicle + 0.5;
    for (std::ptrdiff_t step = 0; step < std::ssize(one); ++step) {
        const OrientedBox& body = one[static_cast<std::size_t>(step)];
        for (std::ptrdiff_t theirs = 0; theirs < std::ssize(other) && theirs <= step - lead; ++theirs) {
            const OrientedBox& box = other[static_cast<std::size_t>(theirs)];
            if (const Vec2 gap = box.centre - body.centre;
                gap.dot(gap) < kFurthestTouch * kFurthestTouch && box.overlaps(body))
                return true;
        }
    }
    return false;
}

} // namespace

void TurnSurvey::make() {
    if (roads_.turns.empty())
        addEveryTurnButBack();
    else
        addLaidTurns();

    // Most junctions of a generated city have one of a few shapes, and sweeping lorries through one is slow.
    std::map<std::vector<long>, std::size_t> shapes;
    std::vector<std::vector<TurnId>> models;
    IdVector<RoadJunctionId, std::size_t> modelOf;
    for (const RoadJunctionId junction : roads_.junctions.ids()) {
        const std::vector<TurnId> turns = network_.turnsAt(junction);
        if (turns.size() > kMostTurnsAtJunction)
            throw std::runtime_error("a junction has too many turns");
        std::vector<long> shape{roads_.turns.empty() ? 0 : static_cast<long>(junction.index())};
        for (std::size_t index = 0; index < turns.size(); ++index) {
            network_.turns_[turns[index]].bit = TurnSet{1} << index;
            for (const Vec2 end :
                 {network_.curveOf(turns[index]).front(), network_.curveOf(turns[index]).back()})
                for (const double metres : {end.x - roads_.junctions[junction].centre.x,
                                            end.y - roads_.junctions[junction].centre.y})
                    shape.push_back(std::lround(100 * metres));
        }
        const auto [known, isNew] = shapes.try_emplace(std::move(shape), models.size());
        if (isNew)
            models.push_back(turns);
        modelOf.add(known->second);
    }
    std::vector<std::vector<TurnSet>> clashes(models.size());
    shareOut(models.size(), [&](std::size_t model) { clashes[model] = findClashes(models[model]); });
    for (const RoadJunctionId junction : roads_.junctions.ids()) {
        const std::vector<TurnId> turns = network_.turnsAt(junction);
        for (std::size_t index = 0; index < turns.size(); ++index) {
            RoadTurn& turn = network_.turns_[turns[index]];
            turn.clashes = clashes[modelOf[junction]][index];
            for (const TurnId id : turns)
                if (const RoadTurn& other = network_.turns_[id];
                    other.from != turn.from && mustYield(turn, other))
                    turn.yieldsTo |= turn.clashes & other.bit;
        }
    }
}

void TurnSurvey::addEveryTurnButBack() {
    IdVector<RoadJunctionId, std::vector<LaneId>> leaving(roads_.junctions.size());
    for (const LaneId lane : roads_.lanes.ids())
        if (roads_.lanes[lane].use != LaneUse::Gone)
            leaving[roads_.lanes[lane].from].push_back(lane);
    for (const LaneId from : roads_.lanes.ids()) {
        if (roads_.lanes[from].use == LaneUse::Gone)
            continue;
        network_.ways_[from].firstTurn = TurnId(network_.turns_.size());
        for (const LaneId to : leaving[roads_.lanes[from].to])
            if (network_.directions_[from].dot(network_.directions_[to]) >= -kStraightOn)
                add(from, to, curveBetween(roads_.lanes[from], roads_.lanes[to], kindOf(from, to)),
                    HUGE_VALF);
    }
}

void TurnSurvey::addLaidTurns() {
    for (const auto& [from, to, bends] : roads_.turns) {
        if (network_.ways_[from].turnCount == 0)
            network_.ways_[from].firstTurn = TurnId(network_.turns_.size());
        std::vector<Vec2> curve{roads_.lanes[from].end};
        curve.insert(curve.end(), bends.begin(), bends.end());
        curve.push_back(roads_.lanes[to].start);
        const bool goesRound =
            Polyline(curve).length() > kRoundabout * (curve.back() - curve.front()).length();
        add(from, to, curve, goesRound ? kAcrossSpeed : HUGE_VALF);
    }
}

RoadTurn::Kind TurnSurvey::kindOf(LaneId from, LaneId to) const {
    const Vec2 arriving = network_.directions_[from];
    const Vec2 leaving = roads_.lanes[to].directionAt(0);
    const bool isToKerb =
        (arriving.cross(leaving) > 0) == roads_.drivesOnLeft && arriving.dot(leaving) >= -kStraightOn;
    using enum RoadTurn::Kind;
    return arriving.dot(leaving) > kStraightOn ? Straight : isToKerb ? Kerbside : Across;
}

void TurnSurvey::add(LaneId from, LaneId to, std::span<const Vec2> curve, float mostSpeed) {
    const RoadTurn::Kind kind = kindOf(from, to);
    const TurnId id = network_.curves_.add(Polyline(curve));
    const float limit = std::min(network_.ways_[to].speedLimit, mostSpeed);
    using enum RoadTurn::Kind;
    network_.turns_.add(
        {from, to, kind, static_cast<float>(network_.curves_[id].length()),
         kind == Straight ? limit : std::min(limit, kind == Kerbside ? kKerbsideSpeed : kAcrossSpeed)});
    if (network_.ways_[to].isOpen)
        network_.turnsInto_[to].push_back(id);
    ++network_.ways_[from].turnCount;
}

std::vector<OrientedBox> TurnSurvey::sweepOf(const RoadNetwork& network, TurnId turn) {
    const RoadTurn& way = network.turns()[turn];
    std::vector<OrientedBox> sweep;
    for (int step = 0; step * kSweepStep < way.length + kLongestVehicle; ++step)
        sweep.push_back(network.bodyAt({way.to, turn, static_cast<float>(step * kSweepStep) - way.length},
                                       kLongestVehicle, kWidestVehicle + kClearance));
    return sweep;
}

/// Vehicles from one lane follow each other, so their turns clash only on a map, where one can come back
/// across the other.
std::vector<TurnSet> TurnSurvey::findClashes(std::span<const TurnId> turns) const {
    constexpr auto kFollowing = static_cast<std::ptrdiff_t>((kLongestVehicle + 2) / kSweepStep);
    std::vector<std::vector<OrientedBox>> sweeps;
    for (const TurnId turn : turns)
        sweeps.push_back(sweepOf(network_, turn));
    std::vector<TurnSet> clashes(turns.size());
    for (std::size_t one = 0; one < turns.size(); ++one) {
        for (std::size_t other = 0; other <= one; ++other) {
            const bool isClash =
                network_.turns_[turns[one]].from != network_.turns_[turns[other]].from
                    ? touches(sweeps[one], sweeps[other], -std::ssize(sweeps[other]))
                    : !roads_.turns.empty() && (touches(sweeps[one], sweeps[other], kFollowing) ||
                                                touches(sweeps[other], sweeps[one], kFollowing));
            if (isClash) {
                clashes[one] |= TurnSet{1} << other;
                clashes[other] |= TurnSet{1} << one;
            }
        }
    }
    return clashes;
}

/// Between equals, whoever turns across waits for the oncoming; and otherwise for those who come from the
/// kerb's side.
bool TurnSurvey::mustYield(const RoadTurn& turn, const RoadTurn& other) const {
    const Vec2 own = network_.directions_[turn.from];
    const Vec2 theirs = network_.directions_[other.from];
    const int lead = roads_.lanes[turn.from].rank - roads_.lanes[other.from].rank;
    if (lead != 0 && network_.ways_[turn.from].signalGroup < 0)
        return lead < 0;
    if (own.dot(theirs) < -kSameMouth)
        return turn.kind == RoadTurn::Kind::Across && other.kind != RoadTurn::Kind::Across;
    return (own.cross(theirs) < 0) == roads_.drivesOnLeft;
}

} // namespace workaday
