#include "ui/app/theme.h"

#include "ui/app/edged_style.h"

#include <QApplication>
#include <QPalette>

namespace workaday {
namespace {

struct Shades {
    QRgb window;
    QRgb base;
    QRgb alternateBase;
    QRgb button;
    QRgb text;
    QRgb mutedText;
    QRgb accent;
    QRgb link;
};
constexpr Shades kLight{0xeef0f3, 0xffffff, 0xf5f7fa, 0xf4f5f7, 0x1d2430, 0x646d7c, 0x2b62b8, 0x1f5fbf};
constexpr Shades kDark{0x262b35, 0x1a1e26, 0x20252e, 0x343b48, 0xe6e9ef, 0x98a1b2, 0x35599c, 0x8ab8ff};

QPalette paletteOf(const Shades& shades) {
    QPalette palette(QColor(shades.button), QColor(shades.window));
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.alternateBase);
    palette.setColor(QPalette::PlaceholderText, shades.mutedText);
    palette.setColor(QPalette::Highlight, shades.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.link);
    // Disabled entries of a menu are etched with this, which would smear them in the dark.
    palette.setColor(QPalette::Disabled, QPalette::Light, shades.base);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.mutedText);
    }
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    static const bool isSystemDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    const bool isDark = theme == Theme::System ? isSystemDark : theme == Theme::Dark;
    if (!dynamic_cast<EdgedStyle*>(QApplication::style()))
        QApplication::setStyle(new EdgedStyle);
    QApplication::setPalette(paletteOf(isDark ? kDark : kLight));
}

} // namespace workaday
