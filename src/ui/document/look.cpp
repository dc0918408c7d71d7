#include "ui/document/look.h"

#include <QFontInfo>

#include <cmath>

namespace workaday {
namespace {

QColor textOverBase(const QPalette& palette, float strength) {
    const QColor text = palette.color(QPalette::Text);
    const QColor base = palette.color(QPalette::Base);
    return QColor::fromRgbF(std::lerp(base.redF(), text.redF(), strength),
                            std::lerp(base.greenF(), text.greenF(), strength),
                            std::lerp(base.blueF(), text.blueF(), strength));
}

} // namespace

QFont smallFont(QFont font) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.92);
    return font;
}

QColor mutedText(const QPalette& palette) {
    return textOverBase(palette, 0.66F);
}

QColor ruleColour(const QPalette& palette) {
    return textOverBase(palette, 0.12F);
}

} // namespace workaday
