// Reads a user's text file, however it was saved.
#pragma once

#include <cstddef>
#include <string>

namespace workaday {

/// The file as UTF-8 with no byte-order mark; UTF-16 is converted. Throws InputError naming the path.
std::string readTextFile(const std::string& utf8Path, std::size_t mostBytes);

} // namespace workaday
