#include "ui/scene/city_layer.h"

#include "mind/world.h"

namespace workaday {
namespace {

bool haveSameCity(const World* one, const World& other) {
    return one && (&one->city() == &other.city() || one->city() == other.city());
}

} // namespace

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
    return haveSameCity(world_.get(), world);
}

void CityLayer::order(const std::shared_ptr<const World>& world, const CityPlan& plan) {
    const bool isOrdered = haveSameCity(orderedWorld_.get(), *world);
    orderedWorld_ = world;
    if (!isOrdered || (!builder_.isBusy() && plan != orderedPlan_))
        make(world, plan, true);
}

void CityLayer::show(const std::shared_ptr<const World>& world, const CityPlan& plan) {
    make(world, plan, false);
}

void CityLayer::make(const std::shared_ptr<const World>& world, const CityPlan& plan, bool isOnWorker) {
    orderedWorld_ = world;
    orderedPlan_ = plan;
    const bool isSameCity = shows(*world);
    builder_.startIfLong(
        isOnWorker,
        [world, plan, earlier = isSameCity ? plan_ : CityPlan(), scenery = isSameCity ? scenery_ : nullptr](
            const Progress& progress) { return shapeCity(world->city(), plan, earlier, scenery, progress); },
        [=, this](CityShapes shapes) {
            world_ = world;
            plan_ = plan;
            adopt(std::move(shapes));
            if (isOnWorker)
                emit changed();
        });
}

void CityLayer::adopt(CityShapes shapes) {
    scenery_ = shapes.scenery;
    if (shapes.land) {
        shapes.land->ground.uploadTo(*land_);
        shapes.land->river.uploadTo(*river_);
    }
    if (shapes.light)
        lighting_.setCity(std::move(*shapes.light));
    for (ChunkSlot* slot : slots_)
        if (slot->isUsed() && (shapes.land || std::ranges::count(plan_.chunks, slot->chunk()) == 0))
            slot->clear();
    while (slots_.size() < plan_.chunks.size())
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
