#include "ui/app/files/recent_files.h"

#include <QSettings>

namespace workaday {
namespace {

constexpr qsizetype kMostRecent = 8;
constexpr const char* kRecentKey = "recentFiles";

} // namespace

QStringList RecentFiles::paths() const {
    return settings_ ? settings_->value(kRecentKey).toStringList() : QStringList();
}

void RecentFiles::add(const QString& path) {
    if (!settings_ || path.isEmpty())
        return;
    QStringList all = QStringList{path} + paths();
    all.removeDuplicates();
    settings_->setValue(kRecentKey, all.mid(0, kMostRecent));
}

} // namespace workaday
