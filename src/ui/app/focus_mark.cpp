#include "ui/app/focus_mark.h"

#include <QFocusEvent>
#include <QPainter>

namespace workaday {
namespace {

/// It comes back from an open list, and with the window.
bool losesFocusForGood(const QEvent& event) {
    if (event.type() != QEvent::FocusOut)
        return false;
    const Qt::FocusReason reason = static_cast<const QFocusEvent&>(event).reason();
    return reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason;
}

} // namespace

FocusMark::FocusMark(QWidget& control) : QWidget(&control) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    control.installEventFilter(this);
    setGeometry(control.rect());
    show();
}

bool FocusMark::isOn(const QObject& control) {
    return std::ranges::any_of(control.children(), [](const QObject* child) {
        const auto* mark = dynamic_cast<const FocusMark*>(child);
        return mark && !mark->isHidden();
    });
}

bool FocusMark::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    } else if (event->type() == QEvent::MouseButtonPress || losesFocusForGood(*event)) {
        hide();
        deleteLater();
    }
    return false;
}

void FocusMark::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().link(), 2));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 2, 2);
}

} // namespace workaday
