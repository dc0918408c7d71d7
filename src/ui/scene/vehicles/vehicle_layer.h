// What the scene draws of vehicles: those on the road with their lights, and those that are parked.
#pragma once

#include "ui/scene/vehicles/instance_table.h"
#include "ui/scene/vehicles/parked_cars.h"

#include <QQuick3DGeometry>

namespace workaday {

class Document;

class VehicleLayer : public QObject {
    Q_OBJECT
    Q_PROPERTY(QQuick3DGeometry* car MEMBER car_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* van MEMBER van_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* lorry MEMBER lorry_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* beam MEMBER beam_ CONSTANT)
    // An instance's data is its paint, and then 0 if it is parked, 1 if it runs or 2 if it brakes.
    Q_PROPERTY(QQuick3DInstancing* cars READ cars CONSTANT)
    Q_PROPERTY(QQuick3DInstancing* vans READ vans CONSTANT)
    Q_PROPERTY(QQuick3DInstancing* lorries READ lorries CONSTANT)
    Q_PROPERTY(QQuick3DInstancing* beams READ beams CONSTANT)
public:
    explicit VehicleLayer(QObject* parent);

    /// Null, or a city without roads, shows none.
    void setRun(const World* world);
    /// Call it first in each frame.
    void follow(Document& document);
    /// `middle` is the ground that the camera looks at.
    void show(Document& document, QVector3D eye, Vec2 middle);

    /// As last drawn, with those on the road first.
    std::span<const VehicleFigure> figures() const { return figures_; }
    /// The selected passer, or the car that the selected person is in, if it can be seen.
    const std::optional<VehicleFigure>& selected() const { return selected_; }

    QQuick3DInstancing* cars() const { return tables_[0]; }
    QQuick3DInstancing* vans() const { return tables_[1]; }
    QQuick3DInstancing* lorries() const { return tables_[2]; }
    QQuick3DInstancing* beams() const { return beams_; }

private:
    void fillTables(QVector3D eye);

    std::optional<ParkedCars> parked_;
    std::vector<VehicleFigure> figures_;
    std::optional<VehicleFigure> selected_;

    QQuick3DGeometry* car_;
    QQuick3DGeometry* van_;
    QQuick3DGeometry* lorry_;
    QQuick3DGeometry* beam_;
    /// By VehicleKind.
    std::array<InstanceTable*, 3> tables_{new InstanceTable(this), new InstanceTable(this),
                                          new InstanceTable(this)};
    InstanceTable* beams_ = new InstanceTable(this);
};

} // namespace workaday
