// Labels that the panels share, and the texts and fonts that go on them.
#pragma once

#include <QLabel>

namespace workaday {

/// Shows its text as it is, never as markup, and wraps it.
QLabel* makePlainLabel(const QString& text = {});
QLabel* makeHeading(const QString& text = {});
/// Paler, for captions and for what an empty panel says.
QLabel* makeHint(const QString& text = {});

/// What a whole panel says while it has nothing to show.
QLabel* makeEmptyState(const QString& text);

/// In the colour of a warning.
QLabel* makeWarningLabel();

/// For rules and their tables: of fixed width, and as large as the small form of that font.
QFont codeFont(const QFont& font);

/// A text of the core, in the user's language.
QString localised(std::string_view english);
/// For a button or a menu, where & would mark a key.
QString withoutMnemonic(QString text);

} // namespace workaday
