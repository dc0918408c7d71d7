#include "ui/app/exports/export_desk.h"

#include "ui/app/exports/picture_size_dialog.h"
#include "ui/app/message.h"
#include "ui/app/status_bar.h"
#include "ui/document/scenario_file.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

namespace workaday {
namespace {

constexpr const char* kStyleKey = "export/csvStyle";
constexpr const char* kFolderKey = "export/folder";
constexpr const char* kSizeKey = "export/pictureSize";
constexpr QSize kFirstPictureSize(1920, 1080);

struct FileType {
    QString suffix;
    QString filter;
};

FileType typeOf(ExportDesk::Format format, CsvDialect dialect) {
    switch (format) {
    case ExportDesk::Format::Text: return {"txt", ExportDesk::tr("Text (*.txt)")};
    case ExportDesk::Format::Png: return {"png", ExportDesk::tr("PNG pictures (*.png)")};
    case ExportDesk::Format::Svg: return {"svg", ExportDesk::tr("SVG drawings (*.svg)")};
    case ExportDesk::Format::Csv: break;
    }
    return {"csv", dialect == kStandardCsv ? ExportDesk::tr("Standard CSV (*.csv)")
                   : dialect == kExcelCsv  ? ExportDesk::tr("CSV for Excel (*.csv)")
                                           : ExportDesk::tr("CSV for Excel, with semicolons (*.csv)")};
}

bool isAgreed(QWidget& window, const QString& question, const QString& detail, const QString& answer) {
    QMessageBox* box = makeMessage(window, question, detail, QMessageBox::Yes | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(answer);
    box->setDefaultButton(QMessageBox::Cancel);
    return box->exec() == QMessageBox::Yes;
}

} // namespace

ExportDesk::ExportDesk(const ScenarioFile& file, QSettings* settings, StatusBar& statusBar, QObject* parent)
    : QObject(parent), file_(file), settings_(settings), statusBar_(statusBar) {}

ExportDesk::CsvStyle ExportDesk::csvStyle() const {
    const auto style = static_cast<CsvStyle>(recall(kStyleKey, 0).toInt());
    return style == CsvStyle::Excel || style == CsvStyle::ExcelSemicolons ? style : CsvStyle::Standard;
}

void ExportDesk::setCsvStyle(CsvStyle style) {
    keep(kStyleKey, static_cast<int>(style));
}

CsvDialect ExportDesk::dialect() const {
    if (csvStyle() == CsvStyle::Standard)
        return kStandardCsv;
    return csvStyle() == CsvStyle::Excel ? kExcelCsv : kExcelSemicolonCsv;
}

QString ExportDesk::askForFile(const QString& title, const QString& subject, Format format) {
    const FileType type = typeOf(format, dialect());
    QFileDialog dialog(&window(), title, lastFolder(), type.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(type.suffix);
    dialog.selectFile(
        QStringLiteral("%1 %2.%3").arg(QFileInfo(file_.name()).completeBaseName(), subject, type.suffix));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    keep(kFolderKey, QFileInfo(path).path());
    return path;
}

QString ExportDesk::askForFolder(const QString& title, const QStringList& fileNames) {
    QFileDialog dialog(&window(), title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString folder = dialog.selectedFiles().value(0);
    keep(kFolderKey, folder);

    QStringList present = fileNames;
    present.removeIf([&](const QString& name) { return !QDir(folder).exists(name); });
    const QString question = tr("Replace %n file(s) in %1?", nullptr, static_cast<int>(present.size()))
                                 .arg(QDir::toNativeSeparators(folder));
    return present.isEmpty() || isAgreed(window(), question, present.join('\n'), tr("&Replace")) ? folder
                                                                                                 : QString();
}

QSize ExportDesk::askForPictureSize(QSize onScreen) {
    PictureSizeDialog dialog(recall(kSizeKey, kFirstPictureSize).toSize(), onScreen, window());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    keep(kSizeKey, dialog.pixels());
    return dialog.pixels();
}

void ExportDesk::start(const QString& title, BackgroundJob::Work work) {
    auto* job = new BackgroundJob(title, std::move(work), this);
    statusBar_.watch(*job);
    const auto end = [this] { emit busyChanged(--jobCount_ > 0); };
    connect(job, &BackgroundJob::succeeded, this, end);
    connect(job, &BackgroundJob::cancelled, this, [this, end] {
        statusBar_.announce(tr("The export was cancelled, and no file was changed."));
        end();
    });
    connect(job, &BackgroundJob::failed, this, [this, end](const QString& reason) {
        reportFailure(reason);
        end();
    });
    ++jobCount_;
    emit busyChanged(true);
}

void ExportDesk::reportFailure(const QString& reason) {
    makeMessage(window(), tr("The export has failed."), reason)->open();
}

void ExportDesk::cancelAll() {
    for (BackgroundJob* job : findChildren<BackgroundJob*>())
        job->cancel();
}

bool ExportDesk::mayAbandon() {
    return !isBusy() || isAgreed(window(), tr("An export is still being written."),
                                 tr("Quitting now cancels it, and changes no file."), tr("&Quit"));
}

QString ExportDesk::withRowLimit(const QString& summary, std::size_t rows, CsvDialect dialect) {
    if (dialect == kStandardCsv || rows < kMostExcelRows)
        return summary;
    return summary + ' ' + tr("Excel opens only the first %L1 rows of a file.").arg(kMostExcelRows);
}

QWidget& ExportDesk::window() const {
    return *statusBar_.window();
}

QString ExportDesk::lastFolder() const {
    const QString folder = recall(kFolderKey, {}).toString();
    return QFileInfo(folder).isDir() ? folder : QFileInfo(file_.path()).path();
}

QVariant ExportDesk::recall(const char* key, const QVariant& fallback) const {
    return settings_ ? settings_->value(key, fallback) : choices_.value(key, fallback);
}

void ExportDesk::keep(const char* key, const QVariant& value) {
    if (settings_)
        settings_->setValue(key, value);
    else
        choices_[key] = value;
}

} // namespace workaday
