// The actions on the clock and the selection, shared by the menus and the bars.
#pragma once

#include <QAction>

namespace workaday {

class Document;

class RunActions : public QObject {
    Q_OBJECT
public:
    RunActions(Document& document, QObject* parent);

    QAction* const playOrPause;
    QAction* const stepBack;
    QAction* const stepForward;
    QAction* const slower;
    QAction* const faster;
    QAction* const goLive;
    QAction* const restart;
    QAction* const followSomeone;
    QAction* const release;

private:
    QAction* makeAction(const QString& text, const QKeySequence& key, const QString& tip);
    void step(int direction);
    void shiftSpeed(int direction);
    void reflectState();

    Document& document_;
};

} // namespace workaday
