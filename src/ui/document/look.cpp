#include "ui/document/look.h"

#include <QFontInfo>

#include <cmath>

namespace workaday {
namespace {

QColor overBase(const QPalette& palette, QPalette::ColorRole role, float strength) {
    const QColor top = palette.color(role);
    const QColor base = palette.color(QPalette::Base);
    return QColor::fromRgbF(std::lerp(base.redF(), top.redF(), strength),
                            std::lerp(base.greenF(), top.greenF(), strength),
                            std::lerp(base.blueF(), top.blueF(), strength));
}

} // namespace

QFont smallFont(QFont font) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.92);
    return font;
}

QColor mutedText(const QPalette& palette) {
    return overBase(palette, QPalette::Text, 0.66F);
}

QColor ruleColour(const QPalette& palette) {
    return overBase(palette, QPalette::Text, 0.12F);
}

QColor warningText(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < 128 ? QColor(0xffc266) : QColor(0x9a4a00);
}

QColor selectionTint(const QPalette& palette) {
    return overBase(palette, QPalette::Link, 0.26F);
}

} // namespace workaday
