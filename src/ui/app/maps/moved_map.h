// Lets a scenario be opened though its map has moved.
#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace workaday {

/// Where the user says that the map of that scenario file is now. An empty path if it is not missing, and
/// nothing if they cancel.
std::optional<QString> askForMovedMap(const QString& scenarioPath, QWidget& window);

} // namespace workaday
