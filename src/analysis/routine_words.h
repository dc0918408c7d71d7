// Says where someone is in their routine.
#pragma once

#include "mind/following.h"

namespace workaday {

/// The name of its span or one-off.
const std::string& nameOf(const Cursor& cursor, const Scenario& scenario);

/// "get lunch, step 3 of 6: queue". The steps of one visit are told apart by what the person is doing. Empty
/// for a one-off that has no script.
std::string describeStep(const Person& person, const Task& task);

} // namespace workaday
