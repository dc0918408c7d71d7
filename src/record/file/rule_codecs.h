// The layout of what rules add to a run file. Reading throws Damage.
#pragma once

#include "record/census.h"
#include "record/checkpoint.h"
#include "record/file/bytes.h"

namespace workaday {

/// What rules add to the people's memories and to the commons, and then their own tables.
void writeRules(ByteWriter& writer, const Checkpoint& checkpoint);
rules::State readRules(ByteReader& reader, LargeVector<Memory>& memories, Commons& commons,
                       const World& world);

void writeTallies(ByteWriter& writer, const std::vector<Bin>& bins);
void readTallies(ByteReader& reader, std::vector<Bin>& bins);

/// Whether an event of a kind from Ordered on names nothing that the world lacks.
bool isSoundUnderRules(const Event& event, const World& world);

} // namespace workaday
