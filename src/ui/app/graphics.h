// Starts Qt, and finds out whether this machine can draw the city.
#pragma once

#include <QApplication>

#include <functional>
#include <memory>

namespace workaday {

/// Called where Qt would abort. It reports the error, and the program ends with the code that it returns.
using LastResort = std::function<int(const std::exception&)>;

/// With no display to connect to, it comes to the last resort.
std::unique_ptr<QApplication> startApplication(const LastResort& lastResort);

/// Whether a window of the application could be seen by anyone.
bool hasDisplay();

/// Returns whether a processor, not a graphics card, does the drawing. Without a display or OpenGL it says so
/// and points to workaday-cli: by throwing std::runtime_error, or through the last resort.
bool checkGraphics(const LastResort& lastResort);

struct Graphics {
    std::unique_ptr<QApplication> application;
    bool isSoftware = false;
};

/// Both steps, for tests and benchmarks, with standard error as the last resort.
Graphics startGraphics();

} // namespace workaday
