// Names the hidden files that are being written in a folder, and removes those of programs that were killed.
#pragma once

#include <filesystem>

namespace workaday {

/// Returns a new name in the folder, which is safe from every program's tidying until it is released.
std::filesystem::path reserveStagedPath(const std::filesystem::path& folder);

/// For when the file has been renamed or removed.
void releaseStagedPath(const std::filesystem::path& path);

} // namespace workaday
