// A picture of the city from above that stands for those who are too far off to be drawn one by one.
#pragma once

#include "record/attendance.h"

#include <QImage>
#include <QVector2D>
#include <QVector4D>

namespace workaday {

class Walkers;

/// Counting everyone takes too long for one frame, so it can be done in slices, each at its own moment.
class DensityMap {
public:
    static constexpr std::size_t kSlices = 60;

    /// It covers a square about the origin.
    explicit DensityMap(double reach);

    /// Counts that many more slices of the places and the walkers, or all that are left.
    void count(const CountedMoment& shown, const Walkers& walkers, std::size_t slices = kSlices);
    bool isComplete() const { return counted_ == kSlices; }

    /// A pixel's colour is the mean of its people's, and its alpha grows with their number, against the
    /// city's mean. North is at the top, and the colours are premultiplied.
    QImage picture(std::size_t people) const;

private:
    void spread(const Rect& area, QVector4D amount);
    int indexOf(double metres) const;
    QVector4D& cellAt(int column, int row) { return cells_[static_cast<std::size_t>(row) * side_ + column]; }

    int side_;
    float perMetre_;
    /// In each, the sum of its people's red, green and blue, and their number.
    std::vector<QVector4D> cells_;
    std::size_t counted_ = 0;
};

} // namespace workaday
