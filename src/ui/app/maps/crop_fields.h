// The four edges of a crop, in degrees.
#pragma once

#include "citygen/map/extract.h"

#include <QWidget>

class QDoubleSpinBox;

namespace workaday {

class CropFields : public QWidget {
    Q_OBJECT
public:
    /// Ten metres or so.
    static constexpr int kDecimals = 4;

    CropFields();

    void showEdges(const GeoBox& box);

signals:
    /// An edge that passes the opposite one pushes it along.
    void cropped(const workaday::GeoBox& crop);

private:
    void takeEdge(std::size_t edge);

    /// West, east, south and north.
    std::array<QDoubleSpinBox*, 4> edges_{};
};

} // namespace workaday
