// The icons, drawn in the palette's colour so that they suit any theme and scale.
#pragma once

#include <QIcon>

namespace workaday {

enum class Glyph {
    Play,
    Pause,
    StepBack,
    StepForward,
    Restart,
    Add,
    More,
    Left,
    Right,
    FarLeft,
    FarRight,
    Warning,
    // Of the tools.
    Pointer,
    Zone,
    House,
    Resize,
    Hammer,
    Parking,
    Street,
    Footpath,
    Zebra,
    Cross,
    Barrier,
    Arrow,
    Dial,
    GiveWay,
    Signals,
};

QIcon iconOf(Glyph glyph);

} // namespace workaday
