// Draws an island's plan at one stage of its making, with what that stage adds coming in bit by bit.
#pragma once

#include "citygen/island/island_plan.h"

#include <QWidget>

namespace workaday {

class IslandSketch : public QWidget {
    Q_OBJECT
public:
    IslandSketch();

    /// `before` is the plan of the stage before.
    void setPlan(const Scenario& scenario, IslandPlan before, IslandPlan plan);
    /// How much of the difference is drawn, from 0 to 1.
    void setShare(double share);
    const IslandPlan& plan() const { return plan_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Swatch {
        QString name;
        QColor colour;
    };

    QRectF rectOf(TileArea tiles) const;
    std::size_t swatchOf(const IslandPlan::Lot& lot) const;
    void paintSections(QPainter& painter) const;
    void paintRoads(QPainter& painter) const;
    void paintKey(QPainter& painter) const;

    IslandPlan before_;
    IslandPlan plan_;
    double share_ = 0;
    /// For each kind of place, and last for towers.
    std::vector<Swatch> swatches_;
};

} // namespace workaday
