// Starts Qt, and finds out whether this machine can draw the city.
#pragma once

#include <QApplication>

#include <memory>

namespace workaday {

struct Graphics {
    std::unique_ptr<QApplication> application;
    /// Whether a processor, not a graphics card, does the drawing.
    bool isSoftware = false;
};

/// Without a display or OpenGL it says so and points to workaday-cli: by throwing std::runtime_error or,
/// where Qt would abort, by ending the program.
Graphics startGraphics();

} // namespace workaday
