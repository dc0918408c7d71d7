// The key that leads to a dock.
#pragma once

#include <QKeySequence>

class QDockWidget;

namespace workaday {

/// It brings the dock forward and puts the focus in it, or closes it if the focus is there already.
void giveDockKey(QDockWidget& dock, const QKeySequence& key);

} // namespace workaday
