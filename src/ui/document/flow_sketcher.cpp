#include "ui/document/flow_sketcher.h"

#include "base/round_step.h"
#include "mind/world.h"
#include "ui/document/colours.h"

#include <QLocale>

namespace workaday {
namespace {

/// None has any green, which would be lost on the grass and to colour-blind eyes.
using Ramp = std::array<QRgb, 4>;
constexpr Ramp kFlowRamp{0x1c3fa8, 0x8f3fc0, 0xfb7d3d, 0xfaf02a};
constexpr Ramp kCongestionRamp{0x3d8fe0, 0xf7d154, 0xee6a24, 0xa3001e};
constexpr Ramp kMoreRamp{0xffdcae, 0xfdae54, 0xf57c14, 0xd94801};
constexpr Ramp kLessRamp{0xbfe0ff, 0x6cb4f5, 0x2a7fe0, 0x0b4fc0};
constexpr Ramp kTimeRamp{0xfdf05a, 0xf58a4a, 0xb5369b, 0x3a1480};

/// Of a scale. Neighbours at one step become one stroke, which spares a large city most of them.
constexpr int kSteps = 24;
/// Trips an hour, below which nothing is drawn.
constexpr double kLeastFlow = 0.5;
constexpr double kLeastTopFlow = 20;
/// Drivers swap between routes that are nearly as quick from round to round, by up to this share of a flow.
constexpr double kFlutter = 0.05;
/// The share of the scale of flows that the scale of changes spans.
constexpr double kChangeShare = 0.25;

/// Gathers bands at positions from 0 to 1 on a scale, and lays the higher on top.
class Bands {
public:
    /// A band is `thinnest` times as wide at 0 as at 1.
    Bands(const City& city, FlowMode mode, double thinnest)
        : widest_(std::clamp(city.bounds.size().x / 110, 4.0, 9.0)), thinnest_(thinnest),
          sideways_(mode == FlowMode::Walking ? 0
                    : city.roads.drivesOnLeft ? -1
                                              : 1) {}

    void add(Vec2 from, Vec2 to, const Ramp& ramp, double position) {
        const int step = qRound(std::min(position, 1.0) * kSteps);
        const double share = static_cast<double>(step) / kSteps;
        const double width = widest_ * widthAt(share);
        // A wide lane grows toward its kerb, and leaves the other way in sight.
        const Vec2 onward = (to - from).unit();
        const Vec2 aside = onward.turnedRight() * (sideways_ * std::max(0.0, (width - kLaneWidth) / 2 + 0.2));
        const Sketch::Stroke stroke{from + aside, to + aside, width, colourAlong(ramp, share)};
        std::vector<Sketch::Stroke>& alike = steps_[static_cast<std::size_t>(step)];
        if (!alike.empty() && alike.back().colour == stroke.colour &&
            (alike.back().to - stroke.from).length() < 0.01 &&
            (alike.back().to - alike.back().from).unit().dot(onward) > 0.99999)
            alike.back().to = stroke.to;
        else
            alike.push_back(stroke);
    }

    void addKey(const QString& label, const Ramp& ramp, double position) {
        constexpr double kWidestKey = 9;
        keys_.push_back({label, colourAlong(ramp, position), kWidestKey * widthAt(position)});
    }

    Sketch finish(const QString& title) const {
        Sketch sketch{.title = title, .keys = keys_};
        for (const std::vector<Sketch::Stroke>& alike : steps_)
            sketch.strokes.insert(sketch.strokes.end(), alike.begin(), alike.end());
        return sketch;
    }

private:
    double widthAt(double position) const { return std::lerp(thinnest_, 1, std::pow(position, 1.5)); }

    double widest_;
    double thinnest_;
    double sideways_;
    std::array<std::vector<Sketch::Stroke>, kSteps + 1> steps_;
    std::vector<Sketch::Key> keys_;
};

/// Leaves the top of a scale alone unless the values have gone far beyond it, or have shrunk to nothing on
/// it.
double hold(double& top, std::vector<double> values, double least) {
    std::erase(values, 0.0);
    double high = least;
    if (!values.empty()) {
        const auto nearlyAll = values.begin() + std::ssize(values) * 99 / 100;
        std::ranges::nth_element(values, nearlyAll);
        high = std::max(least, *nearlyAll);
    }
    if (high > 3 * top || high < top / 8)
        top = 4 * roundStepFrom(high / 4);
    return top;
}

QString numberOf(double value) {
    return QLocale().toString(value, 'g', 9);
}

} // namespace

std::shared_ptr<const Sketch> FlowSketcher::draw(const FlowChoice& choice, const FlowEstimate& estimate,
                                                 const LinkFlows* before, bool hasEdit) {
    using enum FlowChoice::Overlay;
    switch (choice.overlay) {
    case None: return nullptr;
    case Flow: return std::make_shared<const Sketch>(drawFlow(estimate, choice.mode));
    case Congestion: return std::make_shared<const Sketch>(drawCongestion(estimate, choice.mode));
    case Change:
        return std::make_shared<const Sketch>(
            before ? drawChange(estimate, choice.mode, *before)
                   : Sketch{.title =
                                hasEdit ? tr("Working out the change…") : tr("No edit to compare with yet")});
    case WalkingTime: break;
    }
    if (timedKind_ != choice.kind)
        mostMinutes_ = 0;
    if (timedKind_ != choice.kind || timedWorld_ != estimate.world)
        times_ = std::make_shared<const Sketch>(drawWalkingTime(*estimate.world, choice.kind));
    timedKind_ = choice.kind;
    timedWorld_ = estimate.world;
    return times_;
}

const FlowLines& FlowSketcher::linesOf(const FlowEstimate& estimate, FlowMode mode) {
    if (std::exchange(city_, estimate.world->cities().now) != estimate.world->cities().now)
        lines_ = {};
    std::optional<FlowLines>& lines = lines_[mode];
    return lines ? *lines : lines.emplace(*city_, mode);
}

/// It goes by the square root, so that side streets differ too.
Sketch FlowSketcher::drawFlow(const FlowEstimate& estimate, FlowMode mode) {
    const FlowLines& lines = linesOf(estimate, mode);
    const std::vector<double> flows = lines.sum(estimate.flows[mode]);
    const double top = hold(mostFlow_[mode], flows, kLeastTopFlow);
    Bands bands(*city_, mode, 0.12);
    for (std::size_t index = 0; const FlowLines::Piece& piece : lines.pieces())
        if (const double flow = flows[index++]; flow >= kLeastFlow)
            bands.add(piece.from, piece.to, kFlowRamp, std::sqrt(flow / top));
    bands.addKey(tr("%1 or more").arg(numberOf(top)), kFlowRamp, 1);
    for (const double share : {0.5, 0.25, 0.05})
        bands.addKey(numberOf(share * top), kFlowRamp, std::sqrt(share));
    return bands.finish(mode == FlowMode::Walking ? tr("People an hour, at the peak")
                                                  : tr("Vehicles an hour, at the peak"));
}

Sketch FlowSketcher::drawCongestion(const FlowEstimate& estimate, FlowMode mode) {
    const FlowLines& lines = linesOf(estimate, mode);
    const std::vector<double> flows = lines.sum(estimate.flows[mode]);
    Bands bands(*city_, mode, 0.25);
    for (std::size_t index = 0; const FlowLines::Piece& piece : lines.pieces())
        if (const double flow = flows[index++]; flow >= kLeastFlow)
            bands.add(piece.from, piece.to, kCongestionRamp, flow / estimate.capacities[mode][piece.link]);
    bands.addKey(tr("%L1 % or more").arg(100), kCongestionRamp, 1);
    for (const int percent : {75, 50, 25, 0})
        bands.addKey(tr("%L1 %").arg(percent), kCongestionRamp, percent / 100.0);
    return bands.finish(mode == FlowMode::Walking ? tr("Pavements: flow over capacity")
                                                  : tr("Lanes: flow over capacity"));
}

Sketch FlowSketcher::drawChange(const FlowEstimate& estimate, FlowMode mode, const LinkFlows& before) {
    const FlowLines& lines = linesOf(estimate, mode);
    const std::vector<double> flows = lines.sum(estimate.flows[mode]);
    const std::vector<double> former = lines.sum(before[mode]);
    const double top = kChangeShare * hold(mostFlow_[mode], former, kLeastTopFlow);
    Bands bands(*city_, mode, 0.25);
    for (std::size_t index = 0; index < flows.size(); ++index) {
        const double change = flows[index] - former[index];
        const double flutter = mode == FlowMode::Driving ? kFlutter * former[index] : 0;
        if (std::abs(change) >= std::max({kLeastFlow, top / 50, flutter}))
            bands.add(lines.pieces()[index].from, lines.pieces()[index].to,
                      change > 0 ? kMoreRamp : kLessRamp, std::sqrt(std::abs(change) / top));
    }
    for (const double share : {1.0, 0.2})
        bands.addKey(tr("%1 more").arg(numberOf(share * top)), kMoreRamp, std::sqrt(share));
    for (const double share : {0.2, 1.0})
        bands.addKey(tr("%1 fewer").arg(numberOf(share * top)), kLessRamp, std::sqrt(share));
    return bands.finish(mode == FlowMode::Walking ? tr("Change in people an hour")
                                                  : tr("Change in vehicles an hour"));
}

Sketch FlowSketcher::drawWalkingTime(const World& world, const std::string& kind) {
    const PlaceKindId id = findNamed(world.scenario().placeKinds, kind);
    if (!id || world.placesOf(id).empty())
        return {.title = tr("The city has no %1").arg(QString::fromStdString(kind))};
    const City& city = world.city();
    const std::vector<PlaceId> places(world.placesOf(id).begin(), world.placesOf(id).end());
    const NearestPlaces nearest(city, world.router().adjacency(), places, 1);

    constexpr Millimetres kLongestPart = 25'000;
    std::vector<std::pair<Vec2, Vec2>> parts;
    std::vector<double> minutes;
    for (const Edge& edge : city.walks.edges) {
        const int count = edge.isClosed ? 0 : 1 + edge.walked(edge.length) / kLongestPart;
        const auto pointAt = [&](double part) {
            return lerp(city.walks.nodes[edge.a], city.walks.nodes[edge.b], part / count);
        };
        for (int part = 0; part < count; ++part) {
            for (const Destination& near : nearest.from(edge, edge.length / (2 * count) * (2 * part + 1))) {
                parts.emplace_back(pointAt(part), pointAt(part + 1));
                minutes.push_back(metresOf(near.distance) / world.scenario().people.walkSpeed / 60);
            }
        }
    }
    const double top = hold(mostMinutes_, minutes, 2);
    Bands bands(city, FlowMode::Walking, 1);
    for (std::size_t index = 0; const auto& [from, to] : parts)
        bands.add(from, to, kTimeRamp, minutes[index++] / top);
    for (const double share : {0.0, 0.25, 0.5, 0.75})
        bands.addKey(tr("%1 min").arg(numberOf(share * top)), kTimeRamp, share);
    bands.addKey(tr("%1 min or more").arg(numberOf(top)), kTimeRamp, 1);
    return bands.finish(tr("Walk to the nearest %1").arg(QString::fromStdString(kind)));
}

} // namespace workaday
