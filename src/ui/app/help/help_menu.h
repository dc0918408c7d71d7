// The Help menu.
#pragma once

class QMainWindow;
class QString;

namespace workaday {

void addHelpMenu(QMainWindow& window);
/// Opens the manual at the page of docs/ with that file name.
void showManualPage(QMainWindow& window, const QString& name);

} // namespace workaday
