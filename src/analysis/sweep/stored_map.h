// The name that a map has in a sweep's folder.
#pragma once

#include <string>

namespace workaday {

/// By its content, so that copies of a map agree and an edited one does not. Empty if there is none to read.
/// A map is read again only when its size or its time has changed.
std::string storedNameOfMap(const std::string& path);

} // namespace workaday
