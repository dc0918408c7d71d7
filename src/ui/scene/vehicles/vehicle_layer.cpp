#include "ui/scene/vehicles/vehicle_layer.h"

#include "base/hash.h"
#include "ui/document/document.h"
#include "ui/scene/vehicles/vehicle_mesh.h"

namespace workaday {
namespace {

/// Few are as dark as the road.
constexpr std::array<QRgb, 14> kPaints{0xf2f2ee, 0xf2f2ee, 0xc3c8ce, 0xc3c8ce, 0xd2312b, 0xd2312b, 0x2a66c9,
                                       0x6fb1e0, 0x1f3c70, 0x2f8f5b, 0xf0bf2c, 0xe6782a, 0x7d2a3a, 0x33363c};
/// Any longer, and those in a queue would run into each other.
constexpr float kMostStretch = 1.5F;

QVector3D paintOf(VehicleId vehicle) {
    static const auto kLinear = [] {
        std::array<QVector3D, kPaints.size()> colours;
        std::ranges::transform(kPaints, colours.begin(), linearColour);
        return colours;
    }();
    return kLinear[(scatter(vehicle.index()) >> 24U) % kLinear.size()];
}

} // namespace

VehicleLayer::VehicleLayer(QObject* parent)
    : QObject(parent), car_(makeGeometry(vehicleMesh(VehicleKind::Car), this)),
      van_(makeGeometry(vehicleMesh(VehicleKind::Van), this)),
      lorry_(makeGeometry(vehicleMesh(VehicleKind::Lorry), this)), beam_(makeGeometry(beamMesh(), this)) {}

void VehicleLayer::setRun(const World* world) {
    parked_.reset();
    if (world && world->roadMap())
        parked_.emplace(*world);
    figures_.clear();
    selected_.reset();
    fillTables({});
}

void VehicleLayer::follow(Document& document) {
    if (!parked_)
        return;
    ParkedCars& parked = *parked_;
    const Moment& moment = document.moment();
    document.playback().ledger().charge(FramePart::Crowd, [&] {
        parked.follow(document.record(), moment);
        figures_ = vehiclesOnRoad(document.record(), moment);
    });
    const PersonId person = document.selection().person;
    const bool drives = person && moment.situationOf(person).leg == Leg::Driving;
    const auto found =
        std::ranges::find(figures_, drives ? carOf(person) : document.selection().passer, &VehicleFigure::id);
    selected_ = found != figures_.end() ? *found : drives ? parked.find(person) : std::nullopt;
}

void VehicleLayer::show(Document& document, QVector3D eye, Vec2 middle) {
    if (!parked_)
        return;
    ParkedCars& parked = *parked_;
    document.playback().ledger().charge(FramePart::Crowd, [&] {
        parked.addTo(figures_, middle);
        std::erase_if(figures_, std::mem_fn(&VehicleFigure::isInTunnel));
        fillTables(eye);
    });
}

void VehicleLayer::fillTables(QVector3D eye) {
    for (const VehicleFigure& figure : figures_) {
        const OrientedBox& body = figure.body;
        const QVector3D foot = lift(body.centre, figure.ground);
        const auto scale = static_cast<float>(figure.scaleFrom(std::sqrt((foot - eye).lengthSquared())));
        const float stretch = std::min(scale, kMostStretch);
        tables_[static_cast<std::size_t>(figure.kind)]->add(
            {.foot = foot,
             .heading = body.heading,
             .scale = {scale, stretch, stretch},
             .data = {paintOf(figure.id), figure.isBraking    ? 2.0F
                                          : figure.isOnRoad() ? 1.0F
                                                              : 0.0F}});
        if (figure.isOnRoad())
            beams_->add({.foot = lift(body.centre + body.heading * (body.halfLength * stretch), 0),
                         .heading = body.heading,
                         .scale = {scale, scale, stretch}});
    }
    for (InstanceTable* table : tables_)
        table->flip();
    beams_->flip();
}

} // namespace workaday
