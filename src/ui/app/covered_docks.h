// Keeps the focus out of a dock that is behind another's tab. Qt only moves such a dock off the window, so it
// would still take keys, unseen.
#pragma once

class QDockWidget;
class QWidget;

namespace workaday {

/// The next or the former stop of the Tab key, if the usual way there leads through such a dock, and else
/// null.
QWidget* stopBeyondCoveredDocks(QWidget& window, bool isForward);

void dropFocusWhenCovered(QDockWidget& dock);

} // namespace workaday
