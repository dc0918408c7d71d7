// Makes a city's meshes and light maps on a worker thread, since a large city's take seconds.
#pragma once

#include "mind/world.h"
#include "ui/scene/lighting.h"

#include <QThreadPool>

#include <atomic>
#include <future>

namespace workaday {

struct CityShapes {
    Mesh::Packed ground;
    Mesh::Packed river;
    Mesh::Packed buildings;
    Mesh::Packed props;
    CityLight light;
};

class CityBuilder : public QObject {
    Q_OBJECT
public:
    CityBuilder();
    ~CityBuilder() override;

    /// Cancels any earlier order, unless that is for the same city.
    void order(const std::shared_ptr<const World>& world);
    void cancel();
    /// Whether there is an order that has been neither taken nor cancelled.
    bool hasOrder() const { return order_.has_value(); }
    /// Waits for the order, which there must be. It throws whatever building threw.
    CityShapes take();

signals:
    /// `take` would not wait.
    void ready();

private:
    struct Order {
        std::shared_ptr<const World> world;
        std::shared_ptr<std::atomic<bool>> isCancelled;
        std::future<std::optional<CityShapes>> shapes;
    };

    void announceIfReady();

    std::optional<Order> order_;
    /// Last, so that its thread has ended before the rest is destroyed.
    QThreadPool worker_;
};

} // namespace workaday
