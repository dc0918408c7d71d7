#include "ui/panels/layouts.h"

namespace workaday {

void layOutUnderHeader(QWidget& panel, QBoxLayout::Direction direction, const QWidgetList& header,
                       QWidget* body) {
    auto* strip = new QBoxLayout(direction);
    strip->setContentsMargins(6, 3, 6, 4);
    strip->setSpacing(direction == QBoxLayout::LeftToRight ? 6 : 3);
    for (QWidget* widget : header)
        strip->addWidget(widget);

    auto* layout = new QVBoxLayout(&panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(strip);
    layout->addWidget(body, 1);
}

} // namespace workaday
