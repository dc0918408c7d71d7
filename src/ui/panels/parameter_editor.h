// Makes the control for a parameter from its declaration.
#pragma once

#include "scenario/key.h"

class QWidget;

namespace workaday {

class Document;

/// It edits the document's scenario and follows it. Its object name is the key.
/// The parameter must be a switch, a whole number, a number or a choice.
QWidget* makeParameterEditor(Document& document, const Key& key);

} // namespace workaday
