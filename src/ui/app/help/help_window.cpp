#include "ui/app/help/help_window.h"

#include <QAction>
#include <QKeyEvent>
#include <QScreen>

namespace workaday {

HelpWindow::HelpWindow(QWidget& owner, const QString& title, QSize lines) : QWidget(&owner, Qt::Window) {
    setWindowTitle(title);
    setAttribute(Qt::WA_QuitOnClose, false);
    resize((lines * fontMetrics().height()).boundedTo(owner.screen()->availableSize() * 0.9));
}

void HelpWindow::bringUp() {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

bool HelpWindow::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QWidget::event(event);
    const QKeyCombination key = static_cast<const QKeyEvent*>(event)->keyCombination();
    // Accepting the event keeps the key from the shortcuts.
    event->setAccepted(
        std::ranges::none_of(actions(), [&](const QAction* own) { return own->shortcuts().contains(key); }));
    return true;
}

void HelpWindow::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel) || event->matches(QKeySequence::Close))
        close();
    else
        QWidget::keyPressEvent(event);
}

} // namespace workaday
