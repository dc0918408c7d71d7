// The Help menu.
#pragma once

class QAction;
class QMainWindow;
class QString;

namespace workaday {

class TourBar;

/// `examples` opens the gallery.
void addHelpMenu(QMainWindow& window, TourBar& tour, QAction& examples);
/// Opens the manual at the page of docs/ with that file name.
void showManualPage(QMainWindow& window, const QString& name);

} // namespace workaday
