#include "ui/app/dock_key.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>

namespace workaday {
namespace {

/// Null if the Tab key stops nowhere in it.
QWidget* firstStopIn(const QDockWidget& dock) {
    for (QWidget* next = dock.nextInFocusChain(); next != &dock; next = next->nextInFocusChain())
        if (dock.widget()->isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
            (next->focusPolicy() & Qt::TabFocus) != 0)
            return next;
    return nullptr;
}

/// The dock's own action would close it whenever it is open, even behind another tab.
class DockKey final : public QObject {
public:
    explicit DockKey(QDockWidget& dock) : QObject(&dock), dock_(dock) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Shortcut)
            return false;
        if (!dock_.visibleRegion().isEmpty() &&
            (!firstStopIn(dock_) || dock_.isAncestorOf(QApplication::focusWidget())))
            return false;
        if (dock_.isHidden())
            dock_.toggleViewAction()->trigger();
        dock_.raise();
        dock_.activateWindow();
        if (QWidget* stop = firstStopIn(dock_))
            stop->setFocus(Qt::ShortcutFocusReason);
        return true;
    }

private:
    QDockWidget& dock_;
};

} // namespace

void giveDockKey(QDockWidget& dock, const QKeySequence& key) {
    QAction* action = dock.toggleViewAction();
    action->setShortcut(key);
    action->setShortcutContext(Qt::ApplicationShortcut);
    action->installEventFilter(new DockKey(dock));
}

} // namespace workaday
