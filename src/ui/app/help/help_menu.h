// The Help menu.
#pragma once

class QMainWindow;

namespace workaday {

void addHelpMenu(QMainWindow& window);

} // namespace workaday
