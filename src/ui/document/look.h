// Fonts and shades that the panels share. They derive from the palette, so they suit light and dark.
#pragma once

#include <QFont>
#include <QPalette>

namespace workaday {

/// For axes, keys and column headings.
QFont smallFont(QFont font);

/// For captions and hints.
QColor mutedText(const QPalette& palette);

/// For grid lines and the empty part of a bar.
QColor ruleColour(const QPalette& palette);

/// For text that warns.
QColor warningText(const QPalette& palette);

/// Behind a selected row: faint enough that every activity's colour stands out on it.
QColor selectionTint(const QPalette& palette);

} // namespace workaday
