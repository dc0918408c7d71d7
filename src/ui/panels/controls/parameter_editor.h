// Makes the control for a parameter from its declaration.
#pragma once

#include "scenario/key.h"

class QWidget;

namespace workaday {

class Document;

/// It edits the document's scenario and follows it. Its object name is the key.
QWidget* makeParameterEditor(Document& document, const Key& key);

/// The same for a number, but as a slider alone.
QWidget* makeParameterSlider(Document& document, const Key& key);

} // namespace workaday
