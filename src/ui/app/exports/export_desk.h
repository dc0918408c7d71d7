// What all exports share: the remembered choices, asking where, and writing off the GUI thread.
#pragma once

#include "base/csv_writer.h"
#include "ui/document/background_job.h"

#include <QSize>
#include <QVariantMap>

class QSettings;

namespace workaday {

class ScenarioFile;
class StatusBar;

class ExportDesk : public QObject {
    Q_OBJECT
public:
    enum class Format { Csv, Text, Png, Svg, Video, Run };
    enum class CsvStyle { Standard, Excel, ExcelSemicolons };

    /// With null settings, choices last until the window closes.
    ExportDesk(const ScenarioFile& file, QSettings* settings, StatusBar& statusBar, QObject* parent);

    CsvStyle csvStyle() const;
    void setCsvStyle(CsvStyle style);
    CsvDialect dialect() const;

    // These are empty if the user cancels.
    /// It suggests a name made of the scenario's and the subject.
    QString askForFile(const QString& title, const QString& subject, Format format);
    /// It asks again before any of those files in it would be replaced.
    QString askForFolder(const QString& title, const QStringList& fileNames);
    QSize askForPictureSize(QSize onScreen);

    /// The status bar shows its progress and then its summary; a message shows a failure, under that
    /// headline if it is no export.
    BackgroundJob& start(const QString& title, BackgroundJob::Work work, const QString& failure = {});
    void announce(const QString& summary);
    void reportFailure(const QString& reason, const QString& headline = {}) const;
    QWidget& window() const;
    QString lastFolder() const;
    bool isBusy() const { return jobCount_ > 0; }
    void cancelAll();
    /// Whether nothing is being written, or the user has agreed to lose it.
    bool mayAbandon() const;

    /// Adds a warning to a summary, if the file is meant for Excel and is too long for it.
    static QString withRowLimit(const QString& summary, std::size_t rows, CsvDialect dialect);

signals:
    void busyChanged(bool isBusy);

private:
    QVariant recall(const char* key, const QVariant& fallback) const;
    void keep(const char* key, const QVariant& value);

    const ScenarioFile& file_;
    QSettings* settings_;
    StatusBar& statusBar_;
    QVariantMap choices_;
    int jobCount_ = 0;
};

} // namespace workaday
