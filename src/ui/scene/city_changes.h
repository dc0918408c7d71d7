// Finds where two revisions of a city look different.
#pragma once

#include "city/city.h"

namespace workaday {

/// A chunk that overlaps none of these has the same meshes in both.
std::vector<Rect> changesBetween(const City& one, const City& other);

} // namespace workaday
