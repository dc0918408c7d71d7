#include "ui/app/copy_action.h"

#include "ui/panels/person_rows.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>

namespace workaday {

CopyAction::CopyAction(QMenu& menu) : QAction(tr("&Copy"), &menu) {
    setObjectName("copy");
    setShortcuts(QKeySequence::Copy);
    menu.addAction(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*former*/, QWidget* focused) {
        if (focused && !qobject_cast<QMenuBar*>(focused) && !qobject_cast<QMenu*>(focused))
            focused_ = focused;
    });
    // It may stay disabled after the menu closes: tables and fields also answer the key themselves.
    connect(&menu, &QMenu::aboutToShow, this, [this] { setEnabled(copier() != nullptr); });
    connect(this, &QAction::triggered, this, [this] {
        if (const std::function<void()> copy = copier())
            copy();
    });
}

std::function<void()> CopyAction::copier() const {
    if (const auto* rows = qobject_cast<PersonRows*>(focused_);
        rows && rows->selectionModel()->hasSelection())
        return [rows] { rows->copy(); };
    if (auto* editor = qobject_cast<QPlainTextEdit*>(focused_); editor && editor->textCursor().hasSelection())
        return [editor] { editor->copy(); };
    const QLineEdit* field = qobject_cast<QAbstractSpinBox*>(focused_) ? focused_->findChild<QLineEdit*>()
                                                                       : qobject_cast<QLineEdit*>(focused_);
    if (field && field->hasSelectedText())
        return [field] { field->copy(); };
    return {};
}

} // namespace workaday
