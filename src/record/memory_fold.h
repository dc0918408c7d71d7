// How a person's events, and edits to their routine, change what they keep in mind.
#pragma once

#include "mind/memory.h"
#include "record/event.h"

#include <span>

namespace workaday {

void memorise(Memory& memory, const Event& event);

/// A place in a script means nothing once its steps are others. A span's begins again, and a one-off ends.
void forgetEdited(std::span<Memory> memories, const Scenario& before, const Scenario& after);

} // namespace workaday
