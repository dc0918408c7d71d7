// Puts off what would replace the scenario under an open dialog or menu, which may refer to it.
#pragma once

#include <QApplication>
#include <QTimer>

#include <functional>

namespace workaday {

/// Acts at once if none is open, and never if the context has gone by then.
inline void afterDialogs(QObject& context, const std::function<void()>& act) {
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
        QTimer::singleShot(100, &context, [&context, act] { afterDialogs(context, act); });
    else
        act();
}

} // namespace workaday
