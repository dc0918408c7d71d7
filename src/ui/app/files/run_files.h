// Saves the shown run, and reads saved ones, off the GUI thread.
#pragma once

#include "ui/document/background_job.h"

#include <QPointer>

namespace workaday {

class Document;
class ExportDesk;
class StatusBar;
struct OpenedRun;

class RunFiles : public QObject {
    Q_OBJECT
public:
    using Recipient = std::function<void(const OpenedRun& run)>;

    RunFiles(Document& document, ExportDesk& desk, StatusBar& statusBar);

    void chooseAndSave();
    void chooseAndAdd();
    /// A message says if it cannot be opened, or is not whole. A later call cancels it.
    void read(const QString& path, const Recipient& recipient);
    void cancelReading();

private:
    Document& document_;
    ExportDesk& desk_;
    StatusBar& statusBar_;
    QPointer<BackgroundJob> reading_;
    /// Tells a run that has been read, and waits for a dialog, whether it is still wanted.
    int readingNumber_ = 0;
};

} // namespace workaday
