#include "ui/app/files/run_files.h"

#include "record/file/run_reader.h"
#include "record/file/run_writer.h"
#include "ui/app/exports/export_desk.h"
#include "ui/app/files/after_dialogs.h"
#include "ui/app/message.h"
#include "ui/app/status_bar.h"
#include "ui/document/document.h"
#include "ui/document/run_list.h"
#include "ui/document/window_limits.h"

#include <QFileDialog>

namespace workaday {

RunFiles::RunFiles(Document& document, ExportDesk& desk, StatusBar& statusBar)
    : QObject(&desk), document_(document), desk_(desk), statusBar_(statusBar) {}

void RunFiles::chooseAndSave() {
    const RunList& runs = document_.runs();
    const QString path = desk_.askForFile(
        tr("Save the run"), runs.size() > 1 ? runs.nameOf(runs.shown()) : tr("run"), ExportDesk::Format::Run);
    if (path.isEmpty())
        return;
    const BackgroundJob& job = desk_.start(
        tr("Saving the run"),
        [path, record = document_.record(), sequel = document_.sequel()](const Progress& progress) {
            saveRun(record, path.toStdString(), progress, sequel);
            return tr("Saved the run from %1 to %2 as %3.")
                .arg(Wording::dayAndClock(record.start()), Wording::dayAndClock(record.end()),
                     QDir::toNativeSeparators(path));
        },
        tr("The run cannot be saved."));
    connect(&job, &BackgroundJob::succeeded, this, runs.receiptForSaving());
}

void RunFiles::chooseAndAdd() {
    if (document_.runs().isFull())
        return makeMessage(desk_.window(),
                           tr("The window already holds %1 runs, which is the most.").arg(RunList::kMostRuns),
                           tr("Delete one first."))
            ->open();
    const QString path =
        QFileDialog::getOpenFileName(&desk_.window(), tr("Add a saved run"), desk_.lastFolder(),
                                     tr("Saved runs (*.workaday);;All files (*)"));
    if (!path.isEmpty())
        read(path, [this, path](const OpenedRun& run) {
            document_.runs().add(QFileInfo(path).completeBaseName(), run);
        });
}

void RunFiles::read(const QString& path, const Recipient& recipient) {
    cancelReading();
    const auto opened = std::make_shared<std::optional<OpenedRun>>();
    const auto work = [path, opened](const Progress& progress) {
        const Record& record = opened->emplace(openRun(path.toStdString(), progress, checkFitsWindow)).record;
        return tr("%1 holds the run from %2 to %3.")
            .arg(QFileInfo(path).fileName(), Wording::dayAndClock(record.start()),
                 Wording::dayAndClock(record.end()));
    };
    reading_ = new BackgroundJob(tr("Opening the run"), work, this);
    connect(reading_, &BackgroundJob::failed, this, [this](const QString& reason) {
        makeMessage(desk_.window(), tr("The run cannot be opened."), reason)->open();
    });
    const auto deliver = [=, this, number = readingNumber_] {
        if (number != readingNumber_)
            return;
        const std::string& shortfall = opened->value().shortfall;
        recipient(opened->value());
        if (!shortfall.empty())
            makeMessage(desk_.window(), tr("The run is not whole."), QString::fromStdString(shortfall))
                ->open();
    };
    connect(reading_, &BackgroundJob::succeeded, this, [this, deliver] { afterDialogs(*this, deliver); });
    statusBar_.watch(*reading_);
}

void RunFiles::cancelReading() {
    ++readingNumber_;
    if (!reading_)
        return;
    reading_->disconnect(this);
    reading_->cancel();
}

} // namespace workaday
