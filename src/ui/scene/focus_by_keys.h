// Tells whether the user brought the focus to a control with the keyboard.
#pragma once

#include <QFocusEvent>
#include <QWidget>

namespace workaday {

/// Qt also gives Tab as the reason when it moves the focus on from a control that is being hidden.
inline bool isFocusByKeys(const QFocusEvent& event, const QWidget& control) {
    const bool isTab = event.reason() == Qt::TabFocusReason || event.reason() == Qt::BacktabFocusReason;
    return event.reason() == Qt::ShortcutFocusReason ||
           (isTab && control.window()->testAttribute(Qt::WA_KeyboardFocusChange));
}

} // namespace workaday
