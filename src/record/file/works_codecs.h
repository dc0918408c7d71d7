// The layout of what edits add to a run file's cities. Reading throws Damage.
#pragma once

#include "city/city.h"
#include "record/file/bytes.h"

namespace workaday {

void writeWorks(ByteWriter& writer, const City& city);
void readWorks(ByteReader& reader, City& city);

} // namespace workaday
