// The questions that offer unsaved work back after a crash.
#pragma once

#include <functional>

class QWidget;

namespace workaday {

class Recovery;

/// Offers each piece of abandoned work, newest first, until one is restored. `mayReplace` is asked before the
/// open scenario is replaced.
void offerAbandonedWork(Recovery& recovery, QWidget& window, const std::function<bool()>& mayReplace);

} // namespace workaday
