// One window's unsaved work on disk, and the lock that says a window is still using it.
#pragma once

#include "ui/document/scenario_file.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLockFile>

#include <memory>
#include <vector>

namespace workaday {

/// It is the scenario as TOML under a first line of comment, so that a damaged one can be mended by hand.
/// Destroying this object frees the lock and leaves the file. Failures throw std::runtime_error.
class RecoveryFile {
    Q_DECLARE_TR_FUNCTIONS(RecoveryFile)
public:
    /// Under a new name. Nothing is written yet.
    static RecoveryFile createIn(const QString& folder);
    /// Those that no running window holds, newest first.
    static std::vector<RecoveryFile> abandonedIn(const QString& folder);

    /// Atomic.
    void write(const UnsavedWork& work);
    /// It checks that the scenario is whole and valid.
    UnsavedWork read() const;
    QDateTime writtenAt() const;

    void remove();
    /// Renames it so that it is not offered again, and returns where it now is.
    QString setAside();

private:
    explicit RecoveryFile(const QString& path);

    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace workaday
