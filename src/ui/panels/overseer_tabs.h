// The overseer's dock: its people, and in a city with roads its vehicles on a second tab.
#pragma once

class QWidget;

namespace workaday {

class Document;

QWidget* makeOverseerTabs(Document& document, QWidget* people, QWidget* vehicles);

} // namespace workaday
