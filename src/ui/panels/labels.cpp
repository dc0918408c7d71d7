#include "ui/panels/labels.h"

namespace workaday {

QLabel* makePlainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* makeHeading(const QString& text) {
    QLabel* label = makePlainLabel(text);
    QFont font;
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* makeHint(const QString& text) {
    QLabel* label = makePlainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace workaday
