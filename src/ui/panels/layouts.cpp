#include "ui/panels/layouts.h"

#include <QComboBox>
#include <QScrollArea>

namespace workaday {

void layOutUnderHeader(QWidget& panel, QBoxLayout::Direction direction, const QWidgetList& header,
                       QWidget* body) {
    auto* strip = new QBoxLayout(direction);
    strip->setContentsMargins(6, 3, 6, 4);
    strip->setSpacing(direction == QBoxLayout::LeftToRight ? 6 : 3);
    for (QWidget* widget : header)
        strip->addWidget(widget, widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored &&
                                         direction == QBoxLayout::LeftToRight
                                     ? 1
                                     : 0);

    auto* layout = new QVBoxLayout(&panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(strip);
    layout->addWidget(body, 1);
}

void scrollAsForm(QScrollArea& area) {
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QWidget* makeRowOf(const QWidgetList& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, 1);
    return row;
}

void setChoices(QComboBox& box, const QStringList& choices) {
    QStringList present;
    for (int index = 0; index < box.count(); ++index)
        present.append(box.itemText(index));
    if (present == choices)
        return;
    const QString current = box.currentText();
    box.clear();
    box.addItems(choices);
    box.setCurrentIndex(std::max(0, static_cast<int>(choices.indexOf(current))));
}

} // namespace workaday
