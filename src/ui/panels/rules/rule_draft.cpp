#include "ui/panels/rules/rule_draft.h"

#include "analysis/rules/rule_reader.h"
#include "scenario/rule_vocabulary.h"
#include "ui/document/key_words.h"
#include "ui/panels/playhead_change.h"
#include "ui/panels/rules/rule_editor.h"

namespace workaday {
namespace {

/// Long enough that a word is not underlined while it is being typed.
constexpr std::chrono::milliseconds kPause(400);

const Key kRulesKey{"rules", "text"};

QString asEditorHolds(const std::string& text) {
    return QString::fromStdString(text)
        .replace(QStringLiteral("\r\n"), QStringLiteral("\n"))
        .replace('\r', '\n')
        .replace(QChar::ParagraphSeparator, '\n');
}

std::optional<rules::Fault> faultIn(const rules::Vocabulary& vocabulary, const std::string& text) {
    try {
        rules::compile(vocabulary, text);
        return std::nullopt;
    } catch (const rules::RuleError& error) {
        return error.fault();
    }
}

} // namespace

RuleDraft::RuleDraft(Document& document, RuleEditor& editor, QObject* parent)
    : QObject(parent), document_(document), editor_(editor) {
    pause_.setSingleShot(true);
    pause_.setInterval(kPause);
    connect(&pause_, &QTimer::timeout, this, &RuleDraft::check);
    connect(&editor, &QPlainTextEdit::textChanged, this, &RuleDraft::followTyping);
    connect(&document, &Document::scenarioChanged, this, &RuleDraft::followDocument);
    connect(&check_, &Errand::failed, &document, &Document::warned);
    connect(&trial_, &Errand::failed, this, [this](const QString& reason) {
        finishApplying({}, rules::Fault{{}, reason.toStdString(), {}});
    });
    followDocument();
}

std::optional<QString> RuleDraft::text() const {
    return typed_ == inForce_ ? std::nullopt : std::optional(typed_);
}

void RuleDraft::reset(const std::optional<QString>& draft) {
    trial_.cancel();
    isOvertaken_ = false;
    editor_.setPlainText(draft.value_or(inForce_));
    emit changed();
}

void RuleDraft::followDocument() {
    if (rules::Vocabulary vocabulary = vocabularyOf(document_.scenario()); vocabulary != vocabulary_) {
        vocabulary_ = std::move(vocabulary);
        editor_.setGlossary(Glossary(vocabulary_));
        pause_.start();
    }
    const QString former = std::exchange(inForce_, asEditorHolds(document_.scenario().rules.text));
    if (former == inForce_)
        return;
    if (typed_ == former)
        editor_.replaceText(inForce_);
    isOvertaken_ = typed_ != inForce_;
    if (!isOvertaken_) {
        // From here on, undo is the document's until something is typed.
        editor_.document()->clearUndoRedoStacks();
        setFault({});
    }
    emit changed();
}

void RuleDraft::followTyping() {
    if (std::exchange(typed_, editor_.text()) == editor_.text())
        return;
    check_.cancel();
    pause_.start();
    if (!text()) {
        isOvertaken_ = false;
        setFault({});
    }
    emit changed();
}

void RuleDraft::check() {
    if (!text() || isBeingTried())
        return;
    check_.start([vocabulary = vocabulary_, draft = typed_.toStdString()](
                     const Progress& /*progress*/) { return faultIn(vocabulary, draft); },
                 [this](std::optional<rules::Fault> fault) { setFault(std::move(fault)); });
}

void RuleDraft::apply() {
    if (!text() || isBeingTried())
        return;
    pause_.stop();
    check_.cancel();
    Scenario next = scenarioAtPlayhead(document_);
    next.rules.text = typed_.toStdString();
    const Time time = isInReplay(document_) ? document_.moment().time() : document_.record().end();
    trial_.start(
        [record = document_.record(), time, scenario = std::move(next)](const Progress& progress) {
            const std::optional<rules::Fault> fault = faultIn(vocabularyOf(scenario), scenario.rules.text);
            return fault ? fault : tryRules(record, time, scenario, progress);
        },
        [this, tried = typed_,
         wasInReplay = isInReplay(document_)](const std::optional<rules::Fault>& fault) {
            // Or it would branch unasked, at a moment that was not tried.
            const rules::Fault moved{{},
                                     tr("the playhead went back while the rules were tried").toStdString(),
                                     tr("apply them again").toStdString()};
            finishApplying(tried, !fault && !wasInReplay && isInReplay(document_) ? moved : fault);
        });
    emit changed();
}

void RuleDraft::finishApplying(const QString& tried, const std::optional<rules::Fault>& fault) {
    const Document::Change change = [&](Scenario& scenario) {
        applyEdit(scenario, {kRulesKey, tried.toStdString()});
    };
    const QString objection = fault ? QString() : objectionAtPlayhead(document_, change);
    if (fault || !objection.isEmpty()) {
        setFault(fault.value_or(rules::Fault{{}, objection.toStdString(), {}}));
    } else if (isInReplay(document_) && scenarioAtPlayhead(document_).rules.text == tried.toStdString()) {
        setFault(rules::Fault{{},
                              tr("these are the rules at this moment already").toStdString(),
                              tr("press Live to apply them at the present").toStdString()});
    } else {
        setFault({});
        reviseAtPlayhead(document_, Document::tr("change to %1").arg(wordsFor(kRulesKey)), change);
        isOvertaken_ = false;
    }
    if (!tried.isNull() && typed_ != tried)
        pause_.start();
    emit changed();
}

void RuleDraft::cancelTrial() {
    trial_.cancel();
    pause_.start();
    emit changed();
}

void RuleDraft::revert() {
    trial_.cancel();
    editor_.replaceText(inForce_);
}

void RuleDraft::setFault(std::optional<rules::Fault> fault) {
    if (!fault && !fault_)
        return;
    fault_ = std::move(fault);
    emit faultChanged();
}

} // namespace workaday
