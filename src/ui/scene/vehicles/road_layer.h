// What the scene draws on the roads: signals, the selection's way ahead, and the overlay of lanes.
#pragma once

#include "record/road_details.h"
#include "ui/scene/vehicles/instance_table.h"
#include "ui/scene/vehicles/vehicle_figure.h"

#include <QColor>
#include <QQuick3DGeometry>

namespace workaday {

class Document;

class RoadLayer : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool hasRoads READ hasRoads NOTIFY changed)
    Q_PROPERTY(QQuick3DGeometry* post MEMBER post_ CONSTANT)
    /// An instance's data is the colour and the number of the Signal that it shows.
    Q_PROPERTY(QQuick3DInstancing* posts READ posts CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* way MEMBER way_ CONSTANT)
    Q_PROPERTY(bool hasWay READ hasWay NOTIFY changed)
    /// Whether that way is driven.
    Q_PROPERTY(bool isDrive MEMBER isDrive_ NOTIFY changed)
    Q_PROPERTY(QQuick3DGeometry* lanes MEMBER lanes_ CONSTANT)
    Q_PROPERTY(bool showsLanes READ showsLanes NOTIFY changed)
public:
    explicit RoadLayer(QObject* parent);

    /// Null, or a city without roads, shows nothing. It must last until the next call.
    void setRun(const World* world);
    void show(const Document& document, const std::optional<VehicleFigure>& selected, QVector3D eye);
    void setWantsLanes(bool isWanted);

    bool hasRoads() const { return world_ != nullptr; }
    bool wantsLanes() const { return wantsLanes_; }
    bool showsLanes() const { return wantsLanes_ && hasRoads(); }
    /// What is left of the selection's drive or walk.
    std::span<const Vec2> wayAhead() const { return wayAhead_; }
    bool hasWay() const { return !wayAhead_.empty(); }
    QQuick3DInstancing* posts() const { return posts_; }
    // For the key, by the number of a LaneMark.
    Q_INVOKABLE static QString markName(int mark);
    Q_INVOKABLE static QColor markColour(int mark);

signals:
    void changed();

private:
    void layLanes();
    void showSignals(const Moment& moment, QVector3D eye);
    std::vector<Vec2> findWay(const Document& document, const std::optional<VehicleFigure>& selected);

    const World* world_ = nullptr;
    bool wantsLanes_ = false;
    std::vector<LaneId> signalled_;
    std::vector<Vec2> wayAhead_;
    bool isDrive_ = false;
    /// The last that was looked for, since that reads the record.
    VehicleId sought_;
    std::optional<Passer> passer_;

    QQuick3DGeometry* post_;
    InstanceTable* posts_ = new InstanceTable(this);
    QQuick3DGeometry* way_;
    QQuick3DGeometry* lanes_;
};

} // namespace workaday
