// Keeps a copy of unsaved work on disk, so that a crash does not lose it.
#pragma once

#include "ui/document/recovery_file.h"

#include <QTimer>

namespace workaday {

/// The copy goes only when the work is saved or knowingly discarded. Any other end leaves it to be found.
class Recovery : public QObject {
    Q_OBJECT
public:
    Recovery(ScenarioFile& file, QString folder, QObject* parent);

    /// What other windows have left behind, newest first.
    std::vector<RecoveryFile> abandoned() const { return RecoveryFile::abandonedIn(folder_); }
    /// Opens the work that was read from the file, and takes that over, so that it is on disk throughout.
    /// It throws as opening does, and the file then stays to be found again.
    void restore(RecoveryFile abandoned, const UnsavedWork& work);

    /// Writes the copy shortly if there is unsaved work, and removes it at once if there is none.
    void update();
    /// Removes the copy, until the next update.
    void discard();

signals:
    /// The copy cannot be written. It is said once, and not again until a copy has succeeded.
    void failed(const QString& reason);

private:
    void write();

    ScenarioFile& file_;
    QString folder_;
    std::optional<RecoveryFile> copy_;
    std::optional<UnsavedWork> written_;
    bool isFailing_ = false;
    QTimer delay_;
};

} // namespace workaday
