#include "ui/scene/city_builder.h"

#include "ui/scene/ground_mesh.h"
#include "ui/scene/prop_mesh.h"

namespace workaday {
namespace {

/// It looks between its steps at whether it is still wanted.
std::optional<CityShapes> shapeCity(const City& city, const std::atomic<bool>& isCancelled) {
    if (isCancelled)
        return std::nullopt;
    const Scenery scenery = arrangeScenery(city);
    const BuildingShapes buildings = shapeBuildings(city);
    if (isCancelled)
        return std::nullopt;
    Mesh::Packed props = propMesh(scenery).packed();
    if (isCancelled)
        return std::nullopt;
    return CityShapes{groundMesh(city).packed(), riverMesh(city).packed(), buildings.mesh.packed(),
                      std::move(props), CityLight(city, buildings.masses, scenery)};
}

} // namespace

CityBuilder::CityBuilder() {
    worker_.setMaxThreadCount(1); // so that a drag through many large cities holds only one at a time
}

CityBuilder::~CityBuilder() {
    cancel();
}

void CityBuilder::order(const std::shared_ptr<const World>& world) {
    if (order_ && order_->world->city() == world->city())
        return;
    cancel();
    const auto isCancelled = std::make_shared<std::atomic<bool>>(false);
    const auto task = std::make_shared<std::packaged_task<std::optional<CityShapes>()>>(
        [world, isCancelled] { return shapeCity(world->city(), *isCancelled); });
    order_ = Order{world, isCancelled, task->get_future()};
    worker_.start([this, task] {
        (*task)();
        QMetaObject::invokeMethod(this, &CityBuilder::announceIfReady, Qt::QueuedConnection);
    });
}

void CityBuilder::cancel() {
    if (order_)
        *order_->isCancelled = true;
    order_.reset();
}

CityShapes CityBuilder::take() {
    return std::exchange(order_, std::nullopt).value().shapes.get().value();
}

/// The task that has ended may be one that was cancelled or taken meanwhile.
void CityBuilder::announceIfReady() {
    if (order_ && order_->shapes.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        emit ready();
}

} // namespace workaday
