// Shapes that a panel has the view draw over the city.
#pragma once

#include "base/geometry.h"

#include <QColor>
#include <QString>

#include <vector>

namespace workaday {

/// Its colours are not lit, and can be translucent. Lengths are metres.
struct Sketch {
    /// A band on the ground.
    struct Stroke {
        Vec2 from;
        Vec2 to;
        double width = 1;
        QColor colour;
    };

    /// With no height it lies on the ground.
    struct Box {
        Rect ground;
        double height = 0;
        QColor colour;
    };

    /// A row of the legend. With a width, in pixels, it shows a line that thick in place of a square.
    struct Key {
        QString label;
        QColor colour;
        double width = 0;
    };

    /// Later ones lie on top.
    std::vector<Stroke> strokes;
    std::vector<Box> boxes;
    /// With no title it has no legend.
    QString title;
    std::vector<Key> keys;
    /// Shown beside the pointer.
    QString note;
    bool isNoteAnObjection = false;
};

} // namespace workaday
