// The sun's shadows, as the height up to which each point of the ground is in shade.
#pragma once

#include "ui/scene/buildings/building_mesh.h"
#include "ui/scene/ground/scenery.h"

#include <QByteArray>

namespace workaday {

/// A shader finds a shadow with two texture reads, which even software rendering can afford. The texture is
/// sheared so that each column lies along the light: a shadow is then the row before it, a little lower.
class ShadowField {
public:
    static constexpr int kSize = 1024;
    /// The height that the largest 16-bit texel stands for, in metres. Only the lower half is used,
    /// because every processor has vector instructions for signed numbers.
    static constexpr float kCeiling = 1024;

    struct Shadows {
        /// kSize × kSize texels of 16 bits. Columns wrap round.
        QByteArray texels;
        /// Dotted with (x, z, 1), these give a point's column and row.
        QVector3D toColumn;
        QVector3D toRow;
    };

    /// `area` is a square that holds all that casts a shadow, with room to spare.
    ShadowField(const Rect& area, const std::vector<Mass>& masses, const std::vector<Tree>& trees);

    /// `toLight` points above the horizon, and not straight up.
    Shadows cast(QVector3D toLight) const;

    double texelSize() const { return area_.size().x / kSize; }

private:
    void raise(const Rect& box, double height, bool isRound);
    void raise(const Polygon& plan, double height);
    void raiseTexel(int x, int y, double height);

    Rect area_;
    /// The height of what stands on each texel, in rows that run east, and again in rows that run north.
    std::vector<std::int16_t> eastRows_;
    std::vector<std::int16_t> northRows_;
};

} // namespace workaday
