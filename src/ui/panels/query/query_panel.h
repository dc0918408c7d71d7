// Asks the moment at the playhead a question, and picks the people and places among the answers as a set.
#pragma once

#include "analysis/rules/rule_reader.h"
#include "ui/panels/panel.h"

class QLabel;
class QListWidget;
class QMenu;
class QSettings;

namespace workaday {

class RowsPane;
class RuleEditor;

/// The answers stay those of the moment that was asked, until it is asked again.
class QueryPanel : public Panel {
    Q_OBJECT
public:
    explicit QueryPanel(Document& document);

    /// Puts the question in the box, and asks it.
    void ask(const QString& question);
    /// Recalls the earlier questions from there, and keeps new ones there. The settings must outlive it.
    void rememberIn(QSettings* settings);
    /// Adds its actions, for the menu bar.
    void fillMenu(QMenu& menu);

signals:
    /// One of those actions has been used, so it should be brought to the front.
    void wantsAttention();

protected:
    void refresh() override;

private:
    struct Outcome;

    void submit();
    void adopt(const QString& question, const Outcome& outcome);
    void remember(const QString& question);
    void forgetAnswers();
    void showTrouble(const QString& text);
    void followScenario();
    void listQuestions(QMenu& menu);

    RuleEditor* editor_;
    QAction* ask_;
    QAction* clear_;
    QLabel* trouble_;
    QLabel* status_;
    QListWidget* samples_;
    RowsPane* answers_;

    QSettings* settings_ = nullptr;
    /// The latest first.
    QStringList earlier_;
    /// Whose words the editor knows, and the samples use.
    std::weak_ptr<const World> world_;
    std::pair<rules::Vocabulary, std::string> words_;
    /// The question that the answers are to, and its tick.
    QString answered_;
    Time answeredAt_;
    /// Whether the first of them is still to have its grounds shown.
    bool isUnexplained_ = false;
    Errand errand_{this};
};

} // namespace workaday
