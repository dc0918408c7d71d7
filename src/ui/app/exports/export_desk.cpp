#include "ui/app/exports/export_desk.h"

#include "ui/app/exports/picture_size_dialog.h"
#include "ui/app/message.h"
#include "ui/app/save_dialog.h"
#include "ui/app/status_bar.h"
#include "ui/document/scenario_file.h"

#include <QFileDialog>
#include <QSettings>

namespace workaday {
namespace {

constexpr const char* kStyleKey = "export/csvStyle";
constexpr const char* kFolderKey = "export/folder";
constexpr const char* kSizeKey = "export/pictureSize";
constexpr qsizetype kMostNamesListed = 8;
constexpr QSize kFirstPictureSize(1920, 1080);

FileType typeOf(ExportDesk::Format format, CsvDialect dialect) {
    switch (format) {
    case ExportDesk::Format::Text: return {".txt", ExportDesk::tr("Text (*.txt)")};
    case ExportDesk::Format::Png: return {".png", ExportDesk::tr("PNG pictures (*.png)")};
    case ExportDesk::Format::Svg: return {".svg", ExportDesk::tr("SVG drawings (*.svg)")};
    case ExportDesk::Format::Video: return {".mp4", ExportDesk::tr("MP4 videos (*.mp4)")};
    case ExportDesk::Format::Run: return {".workaday", ExportDesk::tr("Saved runs (*.workaday)")};
    case ExportDesk::Format::Csv: break;
    }
    return {".csv", dialect == kStandardCsv ? ExportDesk::tr("Standard CSV (*.csv)")
                    : dialect == kExcelCsv  ? ExportDesk::tr("CSV for Excel (*.csv)")
                                            : ExportDesk::tr("CSV for Excel, with semicolons (*.csv)")};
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
    const QString name = QStringLiteral("%1 %2%3").arg(QFileInfo(file_.name()).baseName(),
                                                       QString(subject).replace('/', ' '), type.ending);
    QString path = askWhereToSave(window(), title, QDir(lastFolder()).filePath(name), type);
    if (!path.isEmpty())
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
    return present.isEmpty() ||
                   isAgreed(window(), question, present.mid(0, kMostNamesListed).join('\n'), tr("&Replace"))
               ? folder
               : QString();
}

QSize ExportDesk::askForPictureSize(QSize onScreen) {
    PictureSizeDialog dialog(recall(kSizeKey, kFirstPictureSize).toSize(), onScreen, window());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    keep(kSizeKey, dialog.pixels());
    return dialog.pixels();
}

BackgroundJob& ExportDesk::start(const QString& title, BackgroundJob::Work work, const QString& failure) {
    auto* job = new BackgroundJob(title, std::move(work), this);
    statusBar_.watch(*job);
    const auto end = [this] { emit busyChanged(--jobCount_ > 0); };
    connect(job, &BackgroundJob::succeeded, this, end);
    connect(job, &BackgroundJob::cancelled, this, [this, end] {
        statusBar_.announce(tr("Cancelled. No file was changed."));
        end();
    });
    connect(job, &BackgroundJob::failed, this, [this, end, failure](const QString& reason) {
        reportFailure(reason, failure);
        end();
    });
    ++jobCount_;
    emit busyChanged(true);
    return *job;
}

void ExportDesk::announce(const QString& summary) {
    statusBar_.announce(summary);
}

void ExportDesk::reportFailure(const QString& reason, const QString& headline) const {
    makeMessage(window(), headline.isEmpty() ? tr("The export has failed.") : headline, reason)->open();
}

void ExportDesk::cancelAll() {
    for (BackgroundJob* job : findChildren<BackgroundJob*>())
        job->cancel();
}

bool ExportDesk::mayAbandon() const {
    return !isBusy() || isAgreed(window(), tr("A file is still being written."),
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
