// Asks where to save a file.
#pragma once

#include <QString>

class QWidget;

namespace workaday {

struct FileType {
    /// ".csv". It is added to a name that does not end in its last part.
    QString ending;
    QString filter;
};

/// Empty if the user cancels. It asks before a file would be replaced.
QString askWhereToSave(QWidget& window, const QString& title, const QString& suggestedPath,
                       const FileType& type);

} // namespace workaday
