// The Rules dock: the editor, what is wrong with its text, and the way to put it into the running city.
#pragma once

#include "rules/fault.h"
#include "ui/panels/rules/starter_rules.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace workaday {

class Document;
class FindBar;
class HaltWatch;
class RuleDraft;
class RuleEditor;

class RulesPanel : public QWidget {
    Q_OBJECT
public:
    explicit RulesPanel(Document& document);

    void fillMenu(QMenu& menu);
    RuleDraft& draft() const { return *draft_; }
    /// In a few words, that the rules have stopped, or that people wait for rules and there are none. Empty
    /// if all is well.
    const QString& alarm() const { return alarm_; }
    /// Gives the editor the focus, at what is underlined if anything is.
    void goToFault();

signals:
    /// An action needs the dock to be seen.
    void wantsAttention();
    void alarmChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QAction* makeAction(const char* name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& act);
    QWidget* makeWelcome();
    QLabel* makeTrouble(const char* name);
    void startWith(StarterRules::Kind kind);
    void reflectDraft();
    void reflectFaults();
    QString describeState() const;
    static QString describe(const rules::Fault& fault);

    Document& document_;
    RuleEditor* editor_;
    RuleDraft* draft_;
    HaltWatch* halts_;
    FindBar* findBar_;
    QAction* apply_;
    QAction* cancel_;
    QAction* revert_;
    QAction* goToFault_;
    QAction* find_;
    QAction* complete_;
    QList<QAction*> starters_;
    QLabel* state_;
    QLabel* halt_;
    QLabel* fault_;
    QWidget* welcome_;
    QString alarm_;
};

} // namespace workaday
