#include "ui/panels/rules/find_bar.h"

#include "ui/panels/icons.h"
#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace workaday {

FindBar::FindBar(QPlainTextEdit& editor) : editor_(editor), field_(new QLineEdit), count_(makeHint()) {
    field_->setObjectName("findInRules");
    field_->setPlaceholderText(tr("Find in the rules"));
    field_->setAccessibleName(field_->placeholderText());
    field_->installEventFilter(this);
    count_->setObjectName("matches");
    count_->setWordWrap(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 6, 3);
    row->addWidget(field_, 1);
    row->addWidget(count_);
    const auto addButton = [&](Glyph glyph, const QString& purpose, const std::function<void()>& act) {
        auto* button = new QToolButton;
        button->setIcon(iconOf(glyph));
        button->setToolTip(purpose);
        button->setAccessibleName(purpose);
        button->setAutoRaise(true);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, act);
    };
    addButton(Glyph::Left, tr("Previous (Shift+Enter)"), [this] { findOn(-1); });
    addButton(Glyph::Right, tr("Next (Enter)"), [this] { findOn(+1); });
    addButton(Glyph::Cross, tr("Close (Esc)"), [this] { dismiss(); });
    connect(field_, &QLineEdit::textEdited, this, [this] { findOn(0); });
    hide();
}

void FindBar::open() {
    if (const QString selected = editor_.textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        field_->setText(selected);
    show();
    field_->setFocus();
    field_->selectAll();
    findOn(0);
}

void FindBar::dismiss() {
    editor_.setFocus();
    hide();
}

void FindBar::findOn(int direction) {
    QList<QTextCursor> matches;
    for (QTextCursor match = editor_.document()->find(field_->text()); !match.isNull();
         match = editor_.document()->find(field_->text(), match))
        matches.append(match);
    if (matches.isEmpty())
        return count_->setText(field_->text().isEmpty() ? QString() : tr("Not found"));
    const int from = editor_.textCursor().selectionStart() +
                     (direction > 0 && editor_.textCursor().hasSelection() ? 1 : 0);
    const qsizetype ahead = std::ranges::count_if(
        matches, [&](const QTextCursor& match) { return match.selectionStart() < from; });
    const qsizetype found = (ahead + std::min(direction, 0) + matches.size()) % matches.size();
    editor_.setTextCursor(matches[found]);
    count_->setText(tr("%L1 of %L2").arg(found + 1).arg(matches.size()));
}

bool FindBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const bool isEnter = (press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter) &&
                         !press.modifiers().testFlag(Qt::ControlModifier);
    if (!isEnter && press.key() != Qt::Key_Escape)
        return false;
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    else if (isEnter)
        findOn(press.modifiers().testFlag(Qt::ShiftModifier) ? -1 : +1);
    else
        dismiss();
    return true;
}

} // namespace workaday
