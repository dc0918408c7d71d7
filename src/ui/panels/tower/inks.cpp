#include "ui/panels/tower/inks.h"

#include "ui/document/look.h"

#include <cmath>

namespace workaday {

Inks::Inks(const QPalette& palette)
    : isDark(palette.color(QPalette::Base).lightness() < 128), zenith(isDark ? 0x111826 : 0xc9def5),
      horizon(isDark ? 0x1d2a3d : 0xeef4fa), ground(isDark ? 0x2b2f33 : 0xcfcabd),
      hall(isDark ? 0x262b33 : 0xeeeff1), room(isDark ? 0x1b1f26 : 0xffffff),
      slab(isDark ? 0x566070 : 0x9aa3b1), frame(isDark ? 0x8792a5 : 0x454e5e),
      shaft(isDark ? 0x10131a : 0xd3d8e0), car(isDark ? 0x39414f : 0xffffff),
      text(palette.color(QPalette::Text)), faintText(mutedText(palette)), warning(warningText(palette)) {}

QColor Inks::tinted(const QColor& colour) const {
    const float strength = isDark ? 0.2F : 0.17F;
    return QColor::fromRgbF(std::lerp(room.redF(), colour.redF(), strength),
                            std::lerp(room.greenF(), colour.greenF(), strength),
                            std::lerp(room.blueF(), colour.blueF(), strength));
}

} // namespace workaday
