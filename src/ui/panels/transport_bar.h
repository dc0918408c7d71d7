// The bars above and below the view.
#pragma once

#include <QToolBar>

namespace workaday {

class Document;
class RunActions;

/// Play, step, speed, the clock, the head, and "Follow someone".
class TransportBar : public QToolBar {
    Q_OBJECT
public:
    TransportBar(Document& document, const RunActions& actions);

private:
    QWidget* makeSpeedBox(Document& document);
    QWidget* makeClock(Document& document);
};

/// The timeline, and the way back to the present.
QWidget* makeTimelineBar(Document& document, const RunActions& actions);

} // namespace workaday
