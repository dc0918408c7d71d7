// The heading of a chapter of the Scenario dock, with its button to add an entry.
#pragma once

#include "ui/panels/icons.h"
#include "ui/panels/scenario/outline.h"

class QToolButton;
class QWidget;

namespace workaday {

class EntryDialogs;

/// For the end of a heading. `name` is its object name.
QToolButton* makeSmallButton(Glyph glyph, const std::string& name, const QString& purpose);

QWidget* makeChapterHeading(const Outline::Chapter& chapter, EntryDialogs& dialogs);

} // namespace workaday
