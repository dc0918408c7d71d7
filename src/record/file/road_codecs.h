// The layout of what a city with roads adds to a run file. Reading throws Damage.
#pragma once

#include "record/archive.h"
#include "record/file/bytes.h"
#include "record/file/chronology.h"

namespace workaday {

void writeRoads(ByteWriter& writer, const City& city);
void readRoads(ByteReader& reader, City& city);

/// What roads add to the people's memories and to the commons, and then the vehicles.
void writeTraffic(ByteWriter& writer, const Checkpoint& checkpoint);
Fleet readTraffic(ByteReader& reader, LargeVector<Memory>& memories, Commons& commons, const World& world);

std::string encodeReel(const Reel& reel, Time start);
Reel decodeReel(const std::string& data, Time start, const Chronology& worlds);

/// Whether WalkedOut, or an event of a kind after DayEnded, names nothing that the world lacks.
bool isSoundOnRoads(const Event& event, const World& world);

} // namespace workaday
