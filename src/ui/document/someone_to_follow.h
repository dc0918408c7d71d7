// Picks a person who is worth watching.
#pragma once

#include "base/id.h"

namespace workaday {

class Moment;

/// One who is out walking, if there is any. It is `current`, who may be nobody, only if no other will do.
PersonId someoneToFollow(const Moment& moment, PersonId current);

} // namespace workaday
