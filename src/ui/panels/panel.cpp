#include "ui/panels/panel.h"

namespace workaday {

Panel::Panel(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    document.rota().add(this, [this] { refreshIfSeen(); });
}

void Panel::refreshIfSeen() {
    try {
        if (isVisible())
            refresh();
    } catch (const std::runtime_error& error) { // a part of the record that is in a file cannot be read
        document_.playback().stopAfterFailure(QString::fromUtf8(error.what()));
    }
}

void Panel::showEvent(QShowEvent* /*event*/) {
    refreshIfSeen();
}

} // namespace workaday
