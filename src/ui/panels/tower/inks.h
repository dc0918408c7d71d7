// The cut-away's colours, in light and in dark.
#pragma once

#include <QPalette>

namespace workaday {

struct Inks {
    explicit Inks(const QPalette& palette);

    /// A room that has some of the colour.
    QColor tinted(const QColor& colour) const;
    /// An activity's colour, made to stand out on its own tint.
    QColor strong(const QColor& colour) const { return isDark ? colour.lighter(118) : colour.darker(122); }

    bool isDark;
    QColor zenith;
    QColor horizon;
    QColor ground;
    QColor hall;
    QColor room;
    QColor slab;
    QColor frame;
    QColor shaft;
    QColor car;
    QColor text;
    QColor faintText;
    QColor warning;
    /// As in the 3-D view.
    QColor selection{0xffae08};
    /// Behind white text, as in Caption.qml.
    static constexpr QRgb kCaption = 0xdc141a26;
};

} // namespace workaday
