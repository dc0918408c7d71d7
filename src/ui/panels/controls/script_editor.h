// A script as a list of steps. What the document would refuse stays here as a draft, with the reason.
#pragma once

#include "scenario/parameter.h"
#include "scenario/steps.h"

#include <QWidget>

#include <map>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace workaday {

class Document;
class StepRow;

struct ScriptDraft {
    /// What the document had when it was begun. It is dropped if an undo or a reset changes that.
    Value over;
    std::vector<Step> steps;
};

/// They outlive the editors, since adding the gate that a draft lacks makes every form anew.
struct ScriptDrafts {
    std::map<Key, ScriptDraft> byKey;
};

class ScriptEditor final : public QWidget {
    Q_OBJECT
public:
    ScriptEditor(Document& document, Key key, ScriptDrafts& drafts);
    ~ScriptEditor() override;

private:
    QToolButton* addButton(QBoxLayout& row, const char* name, const QString& text,
                           void (ScriptEditor::*act)());
    void addShortcut(QToolButton& button, const QKeySequence& keys, const QString& purpose);
    void follow();
    void fitRows();
    void setCurrent(qsizetype index);
    QString objectionTo(const std::vector<Step>& steps) const;
    void propose(const std::vector<Step>& steps);

    void add();
    void remove();
    void moveUp() { move(-1); }
    void moveDown() { move(1); }
    void move(qsizetype by);
    void apply() { propose(steps_); }
    void discard();

    Document& document_;
    Key key_;
    ScriptDrafts& drafts_;
    /// As shown.
    std::vector<Step> steps_;
    QList<StepRow*> rows_;
    /// The row that the buttons act on; −1 while there is none.
    qsizetype current_ = -1;
    QWidget* list_;
    QLabel* trouble_;
    QToolButton* add_;
    QToolButton* up_;
    QToolButton* down_;
    QToolButton* remove_;
    QToolButton* apply_;
    QToolButton* discard_;
};

} // namespace workaday
