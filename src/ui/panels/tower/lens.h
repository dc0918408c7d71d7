// Which part of a tower the cut-away shows, and how it glides from one part to another.
#pragma once

#include "ui/panels/tower/section.h"

#include <QRectF>

#include <optional>

namespace workaday {

/// Floors of fewer pixels are drawn without doors, slabs, steps or arrows.
inline constexpr double kRoomyFloor = 16;

/// Turns points of a tower, whose x is a tile and whose y is a level, into pixels.
struct Lens {
    /// The pixels that the tower may cover.
    QRectF area;
    /// The pixel of the lobby's bottom left corner.
    QPointF origin;
    double tileWidth = 1;
    double floorHeight = 1;

    bool operator==(const Lens&) const = default;

    QPointF pixelOf(double tile, double level) const {
        return origin + QPointF(tile * tileWidth, -level * floorHeight);
    }
    QPointF pointAt(QPointF pixel) const {
        return {(pixel.x() - origin.x()) / tileWidth, (origin.y() - pixel.y()) / floorHeight};
    }
    /// In whole pixels, so that neighbours meet without a seam.
    QRect boxOf(Reach reach, double bottom, double top) const;
    QRect boxOf(const Place& unit) const;
    bool shows(double level) const;
};

/// Every command sets a goal, and the lens glides toward it.
class LensRig {
public:
    /// Another design of tower is shown whole.
    void setTower(const TowerDesign& design);
    void setArea(const QRectF& area) { area_ = area; }

    void showWhole() { free_ = {}; }
    /// A factor above 1 comes closer, keeping what is under the pixel where it is.
    void zoom(double factor, QPointF toward);
    void pan(QPointF pixels);
    /// Pans, if the point is out of sight.
    void reveal(QPointF point);

    /// Call it every frame with where they are.
    void follow(PersonId person, QPointF point);
    /// Goes back to the view from before following.
    void stopFollowing() { followed_ = {}; }
    /// Stops following, and stays where it is.
    void letGo();

    /// Glides for some seconds, which may be infinite, and returns whether there is further to go.
    bool advance(double seconds);
    Lens lens() const { return lensOf(now_); }

private:
    struct Aim {
        QPointF middle;
        /// In pixels. Anything less than fits the whole tower stands for that.
        double floorHeight = 0;
    };

    double wholeFloorHeight() const;
    double tileWidthAt(double floorHeight) const;
    Aim bounded(Aim aim) const;
    Lens lensOf(Aim aim) const;

    TowerDesign design_;
    QRectF area_{0, 0, 300, 500};
    Aim now_;
    /// The user's own view. While following, it is the one to return to.
    Aim free_;
    PersonId followed_;
    Aim close_;
};

} // namespace workaday
