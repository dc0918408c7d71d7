// A parameter's key as the forms name it.
#pragma once

#include "scenario/key.h"

#include <QString>

namespace workaday {

/// "Walking speed", "hunger › Growth", "students › Growth › hunger"; or "hunger", for the key of an entry.
QString wordsFor(const Key& key);

} // namespace workaday
