// Asks the user where a map's file is. The answer is empty if they cancel.
#pragma once

#include <QString>

class QWidget;

namespace workaday {

QString askForMap(const QString& title, const QString& startAt, QWidget& window);

/// Says first that a scenario's map is no longer at that path.
QString askForMovedMap(const QString& missing, const QString& startAt, QWidget& window);

} // namespace workaday
