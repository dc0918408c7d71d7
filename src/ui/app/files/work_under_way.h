// The questions that keep a sweep or a fit from being ended by accident.
#pragma once

class QWidget;

namespace workaday {

/// Whether the window has a fit under way, or the result of one that is not applied.
bool hasFitToLose(const QWidget& window);

// Whether there is none, or the user agrees.
bool mayLoseFit(QWidget& window);
bool mayStopSweep(QWidget& window);

} // namespace workaday
