// The actions on the clock, the selection and the run, shared by the menus and the bars.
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
    QAction* const previousDecision;
    QAction* const nextDecision;
    QAction* const previousChange;
    QAction* const nextChange;
    QAction* const branch;

private:
    QAction* makeAction(const QString& text, const QKeySequence& key, const QString& tip);
    void connectDecisionSteps();
    void step(int direction);
    void shiftSpeed(int direction);
    void reflectState();

    Document& document_;
};

} // namespace workaday
