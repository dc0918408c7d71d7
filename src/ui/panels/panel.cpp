#include "ui/panels/panel.h"

namespace workaday {

Panel::Panel(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    document.rota().add(this, [this] { refreshIfSeen(); });
}

void Panel::refreshNow() {
    try {
        refresh();
    } catch (const std::runtime_error& error) {
        document_.playback().stopAfterFailure(QString::fromUtf8(error.what()));
    }
}

void Panel::refreshIfSeen() {
    if (isVisible())
        refreshNow();
}

void Panel::showEvent(QShowEvent* /*event*/) {
    refreshIfSeen();
}

} // namespace workaday
