#include "ui/app/covered_docks.h"

#include <QApplication>
#include <QDockWidget>

namespace workaday {
namespace {

bool isCovered(const QWidget* widget) {
    while (widget && !widget->isWindow() && !qobject_cast<const QDockWidget*>(widget))
        widget = widget->parentWidget();
    return widget && !widget->isWindow() && widget->isVisible() && widget->geometry().right() < 0;
}

} // namespace

QWidget* stopBeyondCoveredDocks(QWidget& window, bool isForward) {
    QWidget* const start = window.focusWidget() ? window.focusWidget() : &window;
    const auto step = isForward ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    bool hasSkipped = false;
    for (QWidget* next = (start->*step)(); next != start; next = (next->*step)()) {
        if (next->window() != &window || !next->isVisible() || !next->isEnabled() || next->focusProxy() ||
            (next->focusPolicy() & Qt::TabFocus) == 0)
            continue;
        if (!isCovered(next))
            return hasSkipped ? next : nullptr;
        hasSkipped = true;
    }
    return nullptr;
}

void dropFocusWhenCovered(QDockWidget& dock) {
    // Queued, since a dock can be covered for a moment while the docks are arranged.
    QObject::connect(
        &dock, &QDockWidget::visibilityChanged, &dock,
        [] {
            if (QWidget* focused = QApplication::focusWidget(); isCovered(focused))
                focused->clearFocus();
        },
        Qt::QueuedConnection);
}

} // namespace workaday
