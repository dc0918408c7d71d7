// The rules in an editor, on their way into the city: checked as they are typed, then tried and applied.
#pragma once

#include "rules/fault.h"
#include "rules/vocabulary.h"
#include "ui/document/errand.h"

#include <QTimer>

namespace workaday {

class Document;
class RuleEditor;

/// The editor follows the document's rules unless it holds a draft, which only the user can give up.
class RuleDraft : public QObject {
    Q_OBJECT
public:
    RuleDraft(Document& document, RuleEditor& editor, QObject* parent);

    /// Nothing while the editor has the document's rules.
    std::optional<QString> text() const;
    /// Makes it the draft, or with nothing shows the document's rules, and forgets what was typed.
    void reset(const std::optional<QString>& draft);
    /// Whether the document's rules have changed since the draft was begun.
    bool isOvertaken() const { return isOvertaken_; }
    /// Of the latest check or trial. One without a line is of the whole text.
    const std::optional<rules::Fault>& fault() const { return fault_; }
    bool isBeingTried() const { return trial_.isBusy(); }

    void apply();
    void cancelTrial();
    /// The editor's undo brings the draft back.
    void revert();

signals:
    void changed();
    void faultChanged();

private:
    void followDocument();
    void followTyping();
    void check();
    void finishApplying(const QString& tried, const std::optional<rules::Fault>& fault);
    void setFault(std::optional<rules::Fault> fault);

    Document& document_;
    RuleEditor& editor_;
    /// As the editor would hold them.
    QString inForce_;
    QString typed_;
    rules::Vocabulary vocabulary_;
    bool isOvertaken_ = false;
    std::optional<rules::Fault> fault_;
    QTimer pause_;
    Errand check_{this};
    Errand trial_{this};
};

} // namespace workaday
