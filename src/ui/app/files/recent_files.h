// The files that were last opened or saved, the latest first.
#pragma once

#include <QStringList>

class QSettings;

namespace workaday {

class RecentFiles {
public:
    /// With null settings there are none.
    explicit RecentFiles(QSettings* settings) : settings_(settings) {}

    QStringList paths() const;
    /// An empty path is ignored.
    void add(const QString& path);

private:
    QSettings* settings_;
};

} // namespace workaday
