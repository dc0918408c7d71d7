// Ties the Tables and Query docks to the window: their entries in a menu, and the memory of questions.
#pragma once

class QMenu;
class QSettings;

namespace workaday {

class DockLayout;

/// With null settings, questions are remembered until the window closes.
void addRuleTools(QMenu& menu, const DockLayout& docks, QSettings* settings);

} // namespace workaday
