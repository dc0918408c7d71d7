#include "ui/panels/controls/script_editor.h"

#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/controls/step_row.h"
#include "ui/panels/labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QShortcut>
#include <QToolButton>

namespace workaday {
namespace {

Value textsOf(const std::vector<Step>& steps) {
    std::vector<std::string> texts;
    std::ranges::transform(steps, std::back_inserter(texts), formatStep);
    return texts;
}

std::vector<Step> stepsIn(const Value& texts) {
    std::vector<Step> steps;
    std::ranges::transform(std::get<std::vector<std::string>>(texts), std::back_inserter(steps), readStep);
    return steps;
}

} // namespace

ScriptEditor::ScriptEditor(Document& document, Key key, ScriptDrafts& drafts)
    : document_(document), key_(std::move(key)), drafts_(drafts), list_(new QWidget),
      trouble_(makeWarningLabel()) {
    setObjectName(QString::fromStdString(formatKey(key_)));
    trouble_->setObjectName("draft");
    trouble_->setFont(smallFont(font()));
    auto* rows = new QVBoxLayout(list_);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    auto* buttons = new QHBoxLayout;
    auto* draftButtons = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(list_);
    column->addLayout(buttons);
    column->addWidget(trouble_);
    column->addLayout(draftButtons);

    add_ = addButton(*buttons, "add", tr("Add a step"), &ScriptEditor::add);
    add_->setToolTip(tr("Add a step after the marked one"));
    buttons->addStretch();
    up_ = addButton(*buttons, "up", QStringLiteral("↑"), &ScriptEditor::moveUp);
    down_ = addButton(*buttons, "down", QStringLiteral("↓"), &ScriptEditor::moveDown);
    remove_ = addButton(*buttons, "remove", QStringLiteral("✕"), &ScriptEditor::remove);
    addShortcut(*up_, Qt::CTRL | Qt::Key_Up, tr("Move the marked step up"));
    addShortcut(*down_, Qt::CTRL | Qt::Key_Down, tr("Move the marked step down"));
    addShortcut(*remove_, Qt::ALT | Qt::Key_Delete, tr("Remove the marked step"));
    apply_ = addButton(*draftButtons, "apply", tr("Apply"), &ScriptEditor::apply);
    discard_ = addButton(*draftButtons, "discard", tr("Discard the draft"), &ScriptEditor::discard);
    draftButtons->addStretch();

    connect(&document, &Document::scenarioChanged, this, &ScriptEditor::follow);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* focused) {
        for (qsizetype index = 0; index < rows_.size(); ++index)
            if (rows_[index]->isAncestorOf(focused))
                setCurrent(index);
    });
    follow();
    setCurrent(rows_.size() - 1);
}

/// The focus can still move while the base class is being destroyed.
ScriptEditor::~ScriptEditor() {
    qApp->disconnect(this);
    for (const StepRow* row : rows_)
        row->disconnect(this);
}

QToolButton* ScriptEditor::addButton(QBoxLayout& row, const char* name, const QString& text,
                                     void (ScriptEditor::*act)()) {
    auto* button = new QToolButton(this);
    button->setObjectName(name);
    button->setText(text);
    button->setAccessibleName(text);
    row.addWidget(button);
    connect(button, &QToolButton::clicked, this, act);
    return button;
}

/// Tabbing down to the buttons would mark the last step, so the keyboard needs its own way.
void ScriptEditor::addShortcut(QToolButton& button, const QKeySequence& keys, const QString& purpose) {
    button.setAccessibleName(purpose);
    button.setToolTip(tr("%1 (%2)").arg(purpose, keys.toString(QKeySequence::NativeText)));
    auto* shortcut = new QShortcut(keys, this);
    shortcut->setContext(Qt::WidgetWithChildrenShortcut);
    connect(shortcut, &QShortcut::activated, &button, &QToolButton::click);
}

void ScriptEditor::follow() {
    const Value inForce = valueAt(document_.scenario(), key_);
    std::erase_if(drafts_.byKey,
                  [&](const auto& draft) { return draft.first == key_ && draft.second.over != inForce; });
    const bool isDraft = drafts_.byKey.contains(key_);
    steps_ = isDraft ? drafts_.byKey[key_].steps : stepsIn(inForce);
    fitRows();
    for (std::size_t index = 0; index < steps_.size(); ++index)
        rows_[static_cast<qsizetype>(index)]->display(steps_[index]);
    setCurrent(std::min(std::max<qsizetype>(current_, 0), rows_.size() - 1));

    // A draft that another change has made valid waits for Apply: that change may be an undo.
    const QString objection = isDraft ? objectionTo(steps_) : QString();
    trouble_->setText(objection.isEmpty() ? tr("⚠ This draft would work now, but is not applied yet.")
                                          : tr("⚠ Not applied yet: %1").arg(objection));
    trouble_->setVisible(isDraft);
    apply_->setVisible(isDraft && objection.isEmpty());
    discard_->setVisible(isDraft);
}

/// Rows stay where they are and take other steps, so none goes while it is reporting a change.
void ScriptEditor::fitRows() {
    while (rows_.size() > std::ssize(steps_)) {
        StepRow* row = rows_.takeLast();
        row->disconnect(this);
        if (row->isAncestorOf(window()->focusWidget()))
            (rows_.isEmpty() ? add_ : rows_.back()->controls().front())->setFocus();
        delete row;
    }
    if (rows_.size() == std::ssize(steps_))
        return;
    for (auto index = static_cast<std::size_t>(rows_.size()); index < steps_.size(); ++index) {
        auto* row = new StepRow(document_.scenario(), key_[1], static_cast<int>(index) + 1);
        rows_.append(row);
        list_->layout()->addWidget(row);
        row->show();
        connect(row, &StepRow::edited, this, [this, index](const Step& step) {
            std::vector<Step> steps = steps_;
            steps[index] = step;
            propose(steps);
        });
        connect(row, &StepRow::mistyped, this, [this](const QString& reason) {
            trouble_->setText(tr("⚠ Not changed: %1").arg(reason));
            trouble_->show();
        });
    }
    // The first button holds the editor's place in the window's chain while the rows are put before it.
    QWidget* last = add_;
    for (const StepRow* row : rows_)
        for (QWidget* control : row->controls())
            setTabOrder(std::exchange(last, control), control);
    setTabOrder(last, add_);
}

void ScriptEditor::setCurrent(qsizetype index) {
    current_ = index;
    for (qsizetype other = 0; other < rows_.size(); ++other)
        rows_[other]->setCurrent(other == index);
    up_->setEnabled(index > 0);
    down_->setEnabled(index + 1 < rows_.size());
    remove_->setEnabled(index >= 0);
}

QString ScriptEditor::objectionTo(const std::vector<Step>& steps) const {
    return document_.objectionTo([&](Scenario& scenario) { applyEdit(scenario, {key_, textsOf(steps)}); });
}

void ScriptEditor::propose(const std::vector<Step>& steps) {
    if (objectionTo(steps).isEmpty()) {
        drafts_.byKey.erase(key_);
        document_.edit({key_, textsOf(steps)});
    } else {
        drafts_.byKey[key_] = {valueAt(document_.scenario(), key_), steps};
    }
    follow();
}

void ScriptEditor::add() {
    std::vector<Step> steps = steps_;
    const qsizetype index = current_ + 1;
    steps.insert(steps.begin() + index, steps.empty() ? Step{Verb::Go, "job"} : Step{Verb::Do});
    propose(steps);
    if (index < rows_.size()) {
        rows_[index]->controls().front()->setFocus();
        setCurrent(index);
    }
}

void ScriptEditor::remove() {
    std::vector<Step> steps = steps_;
    steps.erase(steps.begin() + current_);
    propose(steps);
}

void ScriptEditor::move(qsizetype by) {
    std::vector<Step> steps = steps_;
    const qsizetype index = current_ + by;
    std::iter_swap(steps.begin() + current_, steps.begin() + index);
    rows_[index]->controls().front()->setFocus();
    propose(steps);
    setCurrent(index);
}

void ScriptEditor::discard() {
    drafts_.byKey.erase(key_);
    follow();
}

} // namespace workaday
