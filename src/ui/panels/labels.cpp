#include "ui/panels/labels.h"

#include "base/phrase.h"
#include "ui/document/look.h"

#include <QApplication>
#include <QFontDatabase>

namespace workaday {
namespace {

class WarningLabel final : public QLabel {
    void paintEvent(QPaintEvent* event) override {
        // Here, so that it follows the theme.
        if (const QColor wanted = warningText(QApplication::palette());
            palette().color(foregroundRole()) != wanted) {
            QPalette coloured;
            coloured.setColor(foregroundRole(), wanted);
            setPalette(coloured);
        }
        QLabel::paintEvent(event);
    }
};

} // namespace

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

QLabel* makeEmptyState(const QString& text) {
    QLabel* label = makeHint(text);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(24);
    return label;
}

QLabel* makeWarningLabel() {
    auto* label = new WarningLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QFont codeFont(const QFont& font) {
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setStyleHint(QFont::Monospace);
    code.setPointSizeF(smallFont(font).pointSizeF());
    return code;
}

QString localised(std::string_view english) {
    return QString::fromStdString(translated(english));
}

QString withoutMnemonic(QString text) {
    return text.replace('&', QStringLiteral("&&"));
}

} // namespace workaday
