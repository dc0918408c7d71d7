// Looks into a map's file for what libosmium does not tell: what it is, and what an editor has deleted in it.
#pragma once

#include "base/progress.h"

#include <cstdint>
#include <set>
#include <string>

namespace workaday {

struct MapFile {
    /// It is absolute, so that libosmium takes it neither for an address to fetch nor for standard input.
    std::string path;
    std::uintmax_t bytes = 0;
    /// In libosmium's words: "pbf", "osm", "osm.gz" or "osm.bz2".
    std::string format;
};

/// Throws InputError if it is missing or is no map.
MapFile identifyMapFile(const std::string& utf8Path);

/// Throws InputError if that many bytes of the file have unpacked to far more than any map's would.
void checkUnpacking(const MapFile& file, std::uintmax_t packed, std::uintmax_t unpacked);

/// Whether it is named like one.
bool isMapFile(const std::string& utf8Path);

/// The objects with action="delete": the first letter of each one's type, and its id. Throws InputError if
/// the server that wrote the file gave up in it, or if it unpacks to too much.
std::set<std::pair<char, std::int64_t>> findDeleted(const MapFile& file, const Progress& progress);

} // namespace workaday
