// Paths as the program passes them round, in UTF-8, and as the standard library takes them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace workaday {

/// A path made straight from a std::string would be read in the system's own encoding.
std::filesystem::path pathOf(std::string_view utf8Path);

std::string utf8Of(const std::filesystem::path& path);

/// With / between its parts on every system, for a path that is written in a file.
std::string genericUtf8Of(const std::filesystem::path& path);

/// Whether anything, a file or a folder, is at the path.
bool pathExists(std::string_view utf8Path);

} // namespace workaday
