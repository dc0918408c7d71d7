// The status bar: what the run is doing, how much is recorded, and what a frame costs.
#pragma once

#include <QStatusBar>

class QLabel;

namespace workaday {

class Document;
class FrameMeter;

class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    StatusBar(Document& document, const FrameMeter& meter);

private:
    void refresh();
    QString describeRun() const;

    Document& document_;
    QLabel* run_;
    QLabel* frame_;
    /// The latest frames' costs in milliseconds; their median is shown.
    QList<double> frames_;
};

} // namespace workaday
