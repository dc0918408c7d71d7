#include "ui/document/sweep_cache.h"

#include "analysis/sweep/sweep_folder.h"
#include "base/error.h"

#include <QDir>
#include <QRegularExpression>

namespace workaday {
namespace {

QString journalIn(const QString& folder) {
    return QDir(folder).filePath(QString::fromUtf8(kJournalName));
}

} // namespace

QString cachedSweepFolder(const QString& cache, std::uint64_t fingerprint) {
    return QDir(cache).filePath(QStringLiteral("%1").arg(fingerprint, 16, 16, QChar('0')));
}

bool holdsJournal(const QString& folder) {
    return QFileInfo::exists(journalIn(folder));
}

void makeRoomForSweep(const QString& folder) {
    try {
        readJournal(journalIn(folder).toStdString());
    } catch (const InputError&) {
        QDir(folder).removeRecursively();
    }

    const QDir cache = QFileInfo(folder).dir();
    cache.mkpath(QStringLiteral("."));
    const QRegularExpression ours(QStringLiteral("^[0-9a-f]{16}$"));
    QFileInfoList others = cache.entryInfoList(QDir::Dirs | QDir::NoSymLinks, QDir::Time);
    others.removeIf([&](const QFileInfo& other) {
        return other.fileName() == QFileInfo(folder).fileName() || !ours.match(other.fileName()).hasMatch();
    });
    for (const QFileInfo& old : others.mid(kMostCachedSweeps - 1))
        QDir(old.filePath()).removeRecursively();
}

void addToSweep(const QString& folder, const Experiment& experiment, const Results& results) {
    SweepFolder files(folder.toStdString(), experiment);
    for (std::size_t run = 0; run < results.runCount(); ++run)
        if (results.find(run) && !files.results().find(run))
            files.add(*results.find(run));
}

} // namespace workaday
