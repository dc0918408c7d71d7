#include "ui/app/shortcut_guard.h"

#include "ui/app/focus_mark.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>

namespace workaday {
namespace {

bool isListOpen() {
    const QWidget* popup = QApplication::activePopupWidget();
    return popup && qobject_cast<QComboBox*>(popup->parentWidget());
}

bool isTyped(const QKeyEvent& press) {
    return !press.text().isEmpty() && !press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

/// An open menu gets the keys without ever having the focus, and a context menu is made only when wanted.
class MenuGuard final : public QObject {
public:
    using QObject::QObject;

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto& press = static_cast<const QKeyEvent&>(*event);
        if (!qobject_cast<QMenu*>(watched) && !(isTyped(press) && qobject_cast<QMenuBar*>(watched)))
            return false;
        event->accept();
        return true;
    }
};

} // namespace

ShortcutGuard::ShortcutGuard(QObject* parent) : QObject(parent) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*former*/, QWidget* focused) {
        if (focused)
            focused->installEventFilter(this);
    });
    qApp->installEventFilter(new MenuGuard(this));
}

bool ShortcutGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        isListOpen()) {
        QKeyEvent enter(QEvent::ShortcutOverride, Qt::Key_Return, Qt::NoModifier);
        QCoreApplication::sendEvent(watched, &enter);
        return true;
    }
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const int key = press.key();
    const bool isNumberField = qobject_cast<QAbstractSpinBox*>(watched) != nullptr;
    auto* field = isNumberField ? watched->findChild<QLineEdit*>() : qobject_cast<QLineEdit*>(watched);
    const bool clearsField =
        key == Qt::Key_Escape && field && field->isClearButtonEnabled() && !field->text().isEmpty();
    if (clearsField)
        field->clear();

    const bool choosesByLetter = qobject_cast<QComboBox*>(watched) && isTyped(press) &&
                                 press.text().front().isLetter() && FocusMark::isOn(*watched);

    // Accepting the event keeps the key from the shortcuts.
    if (clearsField || choosesByLetter || QApplication::activePopupWidget() ||
        (key == Qt::Key_Space && qobject_cast<QAbstractButton*>(watched))) {
        event->accept();
        return !isListOpen(); // a list chooses on this event, not on the key press
    }
    if (const auto* editor = qobject_cast<QPlainTextEdit*>(watched))
        return (press.matches(QKeySequence::Undo) && !editor->document()->isUndoAvailable()) ||
               (press.matches(QKeySequence::Redo) && !editor->document()->isRedoAvailable());
    const bool isUndoOrRedo = press.matches(QKeySequence::Undo) || press.matches(QKeySequence::Redo);
    return (key == Qt::Key_Space && isNumberField) || (isUndoOrRedo && field && !field->isModified());
}

} // namespace workaday
