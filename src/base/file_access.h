// What the classes that write files share.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

namespace workaday {

/// As std::fopen, for a name in any script.
std::FILE* openFile(const std::filesystem::path& path, std::string_view mode);

/// Waits until what has been flushed is on the disk. If it fails, lastError says why.
bool reachesDisk(std::FILE* file);

/// The C library's.
std::error_code lastError();

std::string cannotWrite(const std::string& name, std::error_code cause);

} // namespace workaday
