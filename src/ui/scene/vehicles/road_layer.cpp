#include "ui/scene/vehicles/road_layer.h"

#include "traffic/signals.h"
#include "ui/document/document.h"
#include "ui/document/passers.h"
#include "ui/scene/overlays/ribbon.h"
#include "ui/scene/vehicles/lane_marks.h"
#include "ui/scene/vehicles/vehicle_mesh.h"
#include "ui/scene/vehicles/way_ahead.h"

namespace workaday {
namespace {

/// By Signal.
constexpr std::array<QRgb, 4> kSignalColours{0, 0x1fff7a, 0xffb300, 0xff2a1a};

std::optional<Passer> lookUp(VehicleId passer, const Document& document) {
    try {
        return findPasser(document.record(), passer, document.moment().time());
    } catch (const std::runtime_error&) {
        return std::nullopt; // the events' file cannot be read, so it goes without a route
    }
}

} // namespace

RoadLayer::RoadLayer(QObject* parent)
    : QObject(parent), post_(makeGeometry(signalMesh(), this)), way_(makeGeometry({}, this)),
      lanes_(makeGeometry({}, this)) {}

void RoadLayer::setRun(const World* world) {
    world_ = world && world->roadMap() ? world : nullptr;
    signalled_.clear();
    if (world_)
        for (const LaneId lane : world_->city().roads.lanes.ids())
            if (const Lane& own = world_->city().roads.lanes[lane];
                own.use != LaneUse::Gone && own.levelAt(own.length()) >= 0 &&
                world_->roadMap()->network.ways()[lane].signalGroup >= 0)
                signalled_.push_back(lane);
    wayAhead_.clear();
    isDrive_ = false;
    sought_ = {};
    layLanes();
}

void RoadLayer::setWantsLanes(bool isWanted) {
    if (std::exchange(wantsLanes_, isWanted) != isWanted)
        layLanes();
}

void RoadLayer::layLanes() {
    if (showsLanes())
        laneMarksMesh(world_->roadMap()->network, world_->city().walks).packed().uploadTo(*lanes_);
    emit changed();
}

void RoadLayer::show(const Document& document, const std::optional<VehicleFigure>& selected, QVector3D eye) {
    if (!world_)
        return;
    showSignals(document.moment(), eye);
    const std::pair before(hasWay(), isDrive_);
    isDrive_ = selected.has_value();
    if (std::vector<Vec2> way = findWay(document, selected); way != wayAhead_) {
        wayAhead_ = std::move(way);
        // A walk lies over the routes of the options. A drive has none, and lies under the vehicles ahead.
        const double layer = isDrive_ ? 1 : 12;
        Mesh mesh;
        addRibbon(mesh, wayAhead_, kRibbonEdge, isDrive_ ? 1.0F : 0.7F, layer);
        addRibbon(mesh, wayAhead_, kRibbonOfSelection, isDrive_ ? 0.75F : 0.45F, layer + 0.5);
        mesh.packed().uploadTo(*way_);
    }
    if (before != std::pair(hasWay(), isDrive_))
        emit changed();
}

/// Each stands on the pavement beside its stop line, and faces those who come.
void RoadLayer::showSignals(const Moment& moment, QVector3D eye) {
    const Roads& roads = world_->city().roads;
    const Duration green = durationOf(moment.world().scenario().traffic.green, kSecond);
    const double aside = (kLaneWidth / 2 + 0.3) * (roads.drivesOnLeft ? -1 : 1);
    for (const LaneId id : signalled_) {
        const Lane& lane = roads.lanes[id];
        const auto signal =
            static_cast<std::size_t>(signalOf(world_->roadMap()->network.ways()[id], green, moment.time()));
        const QVector3D foot = lift(lane.end + lane.lastDirection().turnedRight() * aside, kKerbHeight);
        const float girth = std::clamp((foot - eye).length() / 60, 1.0F, 6.0F);
        posts_->add({.foot = foot,
                     .heading = -lane.lastDirection(),
                     .scale = {girth, std::min(girth, 1.8F), girth},
                     .data = {linearColour(kSignalColours[signal]), static_cast<float>(signal)}});
    }
    posts_->flip();
}

std::vector<Vec2> RoadLayer::findWay(const Document& document, const std::optional<VehicleFigure>& selected) {
    const RoadMap& map = *world_->roadMap();
    const Roads& roads = world_->city().roads;
    if (const PersonId id = document.selection().person) {
        const Person person = document.moment().person(id);
        if (person.situation().isWalking() || person.situation().leg == Leg::Waiting)
            return walkAhead(person);
        if (person.situation().leg != Leg::Driving)
            return {};
        const Outing& outing = person.memory()->outing;
        const LanePoint start = roads.driveways[outing.car].departure;
        const RoadPosition from =
            selected && selected->isOnRoad() ? selected->at : RoadPosition{start.lane, {}, start.offset};
        return driveAhead(from, roads.driveways[outing.parking].arrival, map);
    }
    if (!selected)
        return {};
    if (std::exchange(sought_, selected->id) != selected->id)
        passer_ = lookUp(sought_, document);
    return passer_ ? driveAhead(selected->at, passer_->goal(roads), map) : std::vector<Vec2>();
}

QString RoadLayer::markName(int mark) {
    const QStringList names{tr("Lane, with its direction"),
                            tr("Turn"),
                            tr("Give way"),
                            tr("Stop line at signals"),
                            tr("Zebra crossing"),
                            tr("Unmarked crossing"),
                            tr("Closed lane")};
    return names.value(mark);
}

QColor RoadLayer::markColour(int mark) {
    return QColor::fromRgb(kLaneMarkColours.at(static_cast<std::size_t>(mark)));
}

} // namespace workaday
