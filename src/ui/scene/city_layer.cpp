#include "ui/scene/city_layer.h"

#include "mind/world.h"

namespace workaday {

ChunkSlot::ChunkSlot(QObject* parent)
    : QObject(parent), ground_(makeGeometry({}, this)), buildings_(makeGeometry({}, this)),
      props_(makeGeometry({}, this)) {}

void ChunkSlot::fill(const CityShapes::OfChunk& shapes) {
    chunk_ = shapes.chunk;
    bytes_ = shapes.ground.bytes() + shapes.buildings.bytes() + shapes.props.bytes();
    shapes.ground.uploadTo(*ground_);
    shapes.buildings.uploadTo(*buildings_);
    shapes.props.uploadTo(*props_);
    emit changed();
}

void ChunkSlot::clear() {
    chunk_.reset();
    bytes_ = 0;
    for (QQuick3DGeometry* geometry : {ground_, buildings_, props_})
        Mesh().packed().uploadTo(*geometry);
    emit changed();
}

CityLayer::CityLayer(Lighting& lighting, QObject* parent)
    : QObject(parent), lighting_(lighting), land_(makeGeometry({}, this)), river_(makeGeometry({}, this)) {
    chunkModel_->setItemRoleNames({{Qt::UserRole, "slot"}});
    connect(&builder_, &Errand::failed, this, &CityLayer::failed);
}

bool CityLayer::shows(const World& world) const {
    const std::shared_ptr<const City>& site = source_.cities.site;
    return site && (site == world.cities().site || *site == *world.cities().site);
}

void CityLayer::order(const std::shared_ptr<const World>& world, const CityPlan& plan) {
    if (orderedCity_ != world->cities().now ||
        (!builder_.isBusy() && (plan != orderedPlan_ || KindLooks(world->scenario()) != orderedLooks_)))
        make(*world, plan, true);
}

void CityLayer::show(const std::shared_ptr<const World>& world, const CityPlan& plan) {
    make(*world, plan, false);
}

void CityLayer::make(const World& world, CityPlan plan, bool isOnWorker) {
    orderedCity_ = world.cities().now;
    orderedPlan_ = plan;
    orderedLooks_ = KindLooks(world.scenario());
    const bool isSameSite = shows(world);
    CitySource earlier = isSameSite ? source_ : CitySource();
    if (isSameSite && earlier.cities.now != orderedCity_) {
        earlier.plan.lit = {};
        // Light is slower to make than an edit's meshes, so it is left for the next order.
        if (isOnWorker)
            orderedPlan_.lit = plan.lit = {};
    }
    builder_.startIfLong(
        isOnWorker,
        [cities = world.cities(), plan, earlier, looks = orderedLooks_](const Progress& progress) {
            return shapeCity(cities, plan, earlier, progress, looks);
        },
        [=, this](CityShapes shapes) {
            adopt(std::move(shapes));
            if (isOnWorker)
                emit changed();
        });
}

void CityLayer::adopt(CityShapes shapes) {
    source_ = std::move(shapes.source);
    if (shapes.land) {
        shapes.land->ground.uploadTo(*land_);
        shapes.land->river.uploadTo(*river_);
    }
    if (shapes.light)
        lighting_.setCity(std::move(*shapes.light));
    for (ChunkSlot* slot : slots_)
        if (slot->isUsed() &&
            (std::ranges::count(plan().chunks, slot->chunk()) == 0 ||
             std::ranges::count(shapes.chunks, slot->chunk(), &CityShapes::OfChunk::chunk) > 0))
            slot->clear();
    while (slots_.size() < plan().chunks.size())
        slots_.push_back(new ChunkSlot(this));
    for (const CityShapes::OfChunk& chunk : shapes.chunks)
        (*std::ranges::find(slots_, false, &ChunkSlot::isUsed))->fill(chunk);
    for (ChunkSlot* slot : std::span(slots_).subspan(static_cast<std::size_t>(chunkModel_->rowCount()))) {
        auto* row = new QStandardItem;
        row->setData(QVariant::fromValue(slot), Qt::UserRole);
        chunkModel_->appendRow(row);
    }
}

std::size_t CityLayer::bytes() const {
    std::size_t total = 0;
    for (const ChunkSlot* slot : slots_)
        total += slot->bytes();
    return total;
}

} // namespace workaday
