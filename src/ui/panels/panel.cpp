#include "ui/panels/panel.h"

namespace workaday {

Panel::Panel(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    document.rota().add(this, [this] { refreshIfSeen(); });
}

void Panel::refreshIfSeen() {
    if (isVisible())
        refresh();
}

void Panel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

} // namespace workaday
