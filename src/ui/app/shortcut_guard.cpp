#include "ui/app/shortcut_guard.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace workaday {

ShortcutGuard::ShortcutGuard(QObject* parent) : QObject(parent) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*former*/, QWidget* focused) {
        if (focused)
            focused->installEventFilter(this);
    });
}

bool ShortcutGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    auto* field = qobject_cast<QLineEdit*>(watched);
    const bool clearsField = key == Qt::Key_Escape && field && !field->text().isEmpty();
    if (clearsField)
        field->clear();

    // Accepting the event keeps the key from the shortcuts.
    if (clearsField || QApplication::activePopupWidget() ||
        (key == Qt::Key_Space && qobject_cast<QAbstractButton*>(watched))) {
        event->accept();
        return true;
    }
    return key == Qt::Key_Space && qobject_cast<QAbstractSpinBox*>(watched);
}

} // namespace workaday
