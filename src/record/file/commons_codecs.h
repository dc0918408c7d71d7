// The layout of what a city with commons adds to a run file's events and checkpoints.
#pragma once

#include "record/file/bytes.h"
#include "record/people.h"

namespace workaday {

void writeCommons(ByteWriter& writer, const People& people, Time time);
Commons readCommons(ByteReader& reader, LargeVector<Memory>& memories, const World& world, Time time);

/// Whether an event of a kind after Idle has all that its kind needs, and names nothing that the world lacks.
bool isSound(const Event& event, const World& world);
/// The same for a leg after Walking.
bool isSound(const Situation& situation, const Memory& memory, const World& world);

} // namespace workaday
