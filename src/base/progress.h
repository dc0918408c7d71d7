// How long work says how far it has come, and learns that it should stop.
#pragma once

#include <functional>

namespace workaday {

/// Takes the share that is done, from 0 to 1. It throws to stop the work, which must then tidy up after
/// itself.
using Progress = std::function<void(double share)>;

} // namespace workaday
