// The status bar: what the run is doing, how much is recorded, and what a frame costs.
#pragma once

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace workaday {

class BackgroundJob;
class Document;
class FrameMeter;

class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    StatusBar(Document& document, const FrameMeter& meter);

    /// Shows the job's progress with a button to cancel it, and its summary if it succeeds.
    void watch(BackgroundJob& job);
    /// For long enough to read a path.
    void announce(const QString& message);
    /// Of the rules. It stays until it is set empty.
    void setAlarm(const QString& alarm);

signals:
    /// The user has clicked the warning that some edits do not fit the city.
    void misfitsWanted();
    void alarmClicked();

private:
    void watchBuilding();
    void refresh();
    QString describeRun() const;

    Document& document_;
    QLabel* run_;
    QLabel* frame_;
    QToolButton* misfits_;
    QToolButton* alarm_;
    /// The latest frames' costs in milliseconds; their median is shown.
    QList<double> frames_;
};

} // namespace workaday
