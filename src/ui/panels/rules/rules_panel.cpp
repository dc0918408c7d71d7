#include "ui/panels/rules/rules_panel.h"

#include "ui/panels/buttons.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/playhead_change.h"
#include "ui/panels/rules/find_bar.h"
#include "ui/panels/rules/halt_watch.h"
#include "ui/panels/rules/rule_draft.h"
#include "ui/panels/rules/rule_editor.h"

#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace workaday {
namespace {

bool waitsForRules(const Scenario& scenario) {
    return !hasRules(scenario) && (scenario.people.head == HeadKind::Rules || scenario.people.startOutside);
}

} // namespace

RulesPanel::RulesPanel(Document& document)
    : document_(document), editor_(new RuleEditor), draft_(new RuleDraft(document, *editor_, this)),
      halts_(new HaltWatch(document, this)), findBar_(new FindBar(*editor_)),
      apply_(makeAction("applyRules", tr("&Apply the rules"), Qt::CTRL | Qt::Key_Return,
                        [this] { draft_->apply(); })),
      cancel_(makeAction("cancelTrial", tr("Ca&ncel the trial"), {}, [this] { draft_->cancelTrial(); })),
      revert_(
          makeAction("revertRules", tr("&Revert to the running rules"), {}, [this] { draft_->revert(); })),
      goToFault_(makeAction("goToFault", tr("Go &to the fault"), Qt::Key_F8, [this] { goToFault(); })),
      find_(makeAction("findRules", tr("&Find in the rules"), Qt::CTRL | Qt::Key_F,
                       [this] { findBar_->open(); })),
      complete_(makeAction("completeWord", tr("&Complete the word"), Qt::CTRL | Qt::Key_Space,
                           [this] {
                               editor_->setFocus();
                               editor_->complete();
                           })),
      state_(makeHint()), halt_(makeTrouble("halt")), fault_(makeTrouble("fault")), welcome_(makeWelcome()) {
    editor_->setObjectName("ruleEditor");
    editor_->setAccessibleName(tr("Rules"));
    editor_->setFrameShape(QFrame::NoFrame);
    editor_->setPlaceholderText(tr("Write rules here. Ctrl+Space lists the words."));
    state_->setObjectName("rulesState");
    state_->setWordWrap(false);
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const auto& [action, text] : {std::pair(apply_, tr("Apply")),
                                       {cancel_, tr("Cancel")},
                                       {revert_, tr("Revert")},
                                       {find_, tr("Find")}})
        action->setIconText(text);
    apply_->setShortcuts({apply_->shortcut(), Qt::CTRL | Qt::Key_Enter});
    apply_->setToolTip(tr("Try the rules, and if they work, put them into the running city (Ctrl+Enter)"));
    for (QAction* action : {apply_, goToFault_})
        action->setShortcutContext(Qt::ApplicationShortcut);

    QToolButton* cancel = makeActionButton(cancel_);
    layOutUnderHeader(
        *this, QBoxLayout::LeftToRight,
        {makeActionButton(apply_), makeActionButton(revert_), cancel, state_, makeActionButton(find_)},
        editor_);
    for (QWidget* below : QWidgetList{findBar_, halt_, fault_, welcome_})
        layout()->addWidget(below);
    cancel->hide();
    connect(cancel_, &QAction::enabledChanged, cancel, &QWidget::setVisible);

    connect(editor_, &RuleEditor::submitted, apply_, &QAction::trigger);
    connect(draft_, &RuleDraft::changed, this, &RulesPanel::reflectDraft);
    connect(&document.playback(), &Playback::stateChanged, this,
            [this] { state_->setText(describeState()); });
    connect(draft_, &RuleDraft::faultChanged, this, &RulesPanel::reflectFaults);
    connect(halts_, &HaltWatch::changed, this, &RulesPanel::reflectFaults);
    connect(&document, &Document::scenarioChanged, this, &RulesPanel::reflectDraft);
    reflectFaults();
}

/// Unless it is given a wider context, its key works only in this dock.
QAction* RulesPanel::makeAction(const char* name, const QString& text, const QKeySequence& key,
                                const std::function<void()>& act) {
    QAction* action = addAction(text, key, this, [this, act] {
        emit wantsAttention();
        act();
    });
    action->setObjectName(name);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    return action;
}

QLabel* RulesPanel::makeTrouble(const char* name) {
    QLabel* label = makeWarningLabel();
    label->setObjectName(name);
    label->setMargin(6);
    label->setCursor(Qt::PointingHandCursor);
    label->setToolTip(tr("Click to go there (F8)"));
    label->installEventFilter(this);
    return label;
}

QWidget* RulesPanel::makeWelcome() {
    auto* welcome = new QWidget;
    welcome->setObjectName("rulesWelcome");
    QWidgetList buttons;
    for (const StarterRules::Kind kind : StarterRules::kKinds) {
        starters_.append(
            makeAction("starter", StarterRules::titleOf(kind), {}, [this, kind] { startWith(kind); }));
        buttons.append(makeActionButton(starters_.back()));
        buttons.back()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }
    auto* column = new QVBoxLayout(welcome);
    column->addWidget(makePlainLabel(tr(
        "Rules run once a second, beside people's own heads. They can send people places, change their needs, make them speak, and count. Write some above and apply them, or start from one of these:")));
    column->addWidget(makeRowOf(buttons));
    return welcome;
}

/// In place of a focus proxy, which would make Tab pass over the buttons.
void RulesPanel::focusInEvent(QFocusEvent* /*event*/) {
    editor_->setFocus();
}

void RulesPanel::fillMenu(QMenu& menu) {
    menu.addActions({apply_, cancel_, revert_});
    menu.addSeparator();
    menu.addActions({goToFault_, find_, complete_});
    menu.addMenu(tr("&Start from"))->addActions(starters_);
}

void RulesPanel::startWith(StarterRules::Kind kind) {
    const QString text = StarterRules::textOf(kind, document_.moment().world(), document_.moment().time());
    if (text.isEmpty()) {
        emit document_.warned(tr("This city has no public place to hold that. Build one first."));
        return;
    }
    editor_->replaceText(text);
    editor_->setFocus();
}

void RulesPanel::goToFault() {
    editor_->setFocus();
    editor_->goToFault();
}

bool RulesPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease)
        goToFault();
    return false;
}

void RulesPanel::reflectDraft() {
    const bool hasDraft = draft_->text().has_value();
    apply_->setEnabled(hasDraft && !draft_->isBeingTried());
    cancel_->setEnabled(draft_->isBeingTried());
    revert_->setEnabled(hasDraft);
    state_->setText(describeState());
    const bool isBlank = editor_->text().trimmed().isEmpty();
    welcome_->setVisible(isBlank);
    for (QAction* starter : starters_)
        starter->setEnabled(isBlank);

    // A halt's place is in the running rules, and means nothing in a draft.
    const std::optional<rules::Fault>& halt = halts_->fault();
    if (!draft_->fault())
        editor_->setFault(hasDraft ? std::nullopt : halt);
    goToFault_->setEnabled(!editor_->faultyPart().isNull());

    const QString alarm = halt ? tr("The rules have stopped")
                          : waitsForRules(document_.scenario())
                              ? tr("People wait for rules, and there are none")
                              : QString();
    if (std::exchange(alarm_, alarm) != alarm)
        emit alarmChanged();
}

void RulesPanel::reflectFaults() {
    const std::optional<rules::Fault>& halt = halts_->fault();
    const std::optional<rules::Fault>& fault = draft_->fault();
    halt_->setText(
        halt
            ? tr("⚠ The running rules have stopped, and the city goes on without them until you apply others.") +
                  '\n' + describe(*halt)
            : QString());
    halt_->setVisible(halt.has_value());
    fault_->setText(fault ? tr("⚠ %1").arg(describe(*fault)) : QString());
    fault_->setVisible(fault.has_value());
    editor_->setFault(fault);
    if (fault) // the banner takes its room from the editor
        QTimer::singleShot(0, editor_, &RuleEditor::ensureCursorVisible);
    reflectDraft();
}

QString RulesPanel::describeState() const {
    if (draft_->isBeingTried())
        return tr("Trying the rules on a copy of the city…");
    if (!draft_->text())
        return halts_->fault()                  ? tr("Stopped")
               : hasRules(document_.scenario()) ? tr("These rules are running")
                                                : tr("This city has no rules");
    if (draft_->isOvertaken())
        return tr("Not applied. The running rules have changed meanwhile");
    if (draft_->fault())
        return tr("Not applied. The city goes on as it was");
    return isInReplay(document_) ? tr("Not applied yet. Applying here starts a branch")
                                 : tr("Not applied yet");
}

QString RulesPanel::describe(const rules::Fault& fault) {
    const QString problem = QString::fromStdString(fault.problem);
    const QString placed =
        fault.where.line > 0 && fault.where.source == rules::Source::Rules
            ? tr("Line %1, column %2: %3").arg(fault.where.line).arg(fault.where.column).arg(problem)
            : tr("Not possible: %1").arg(problem);
    return fault.hint.empty() ? placed
                              : placed + '\n' + tr("Hint: %1").arg(QString::fromStdString(fault.hint));
}

} // namespace workaday
