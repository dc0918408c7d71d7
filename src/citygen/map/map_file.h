// Tells what a map's file is, and unpacks it within bounds.
#pragma once

#include "base/progress.h"

#include <cstdint>
#include <functional>
#include <string>

namespace workaday {

struct MapFile {
    /// It is absolute, so that libosmium takes it neither for an address to fetch nor for standard input.
    std::string path;
    std::uintmax_t bytes = 0;
    /// In libosmium's words: "pbf", "osm", "osm.gz" or "osm.bz2".
    std::string format;
    /// It is XML that declares that encoding.
    bool isWindows1252 = false;
};

/// Throws InputError if it is missing or is no map.
MapFile identifyMapFile(const std::string& utf8Path);

/// Throws InputError if that many bytes of the file have unpacked to far more than any map's would.
void checkUnpacking(const MapFile& file, std::uintmax_t packed, std::uintmax_t unpacked);

/// Whether it is named like one.
bool isMapFile(const std::string& utf8Path);

/// Calls `take` with each piece of an XML file and the share that has been read, until that returns false.
/// It throws as checkUnpacking does.
void readXml(const MapFile& file, const std::function<bool(const std::string& piece, double share)>& take);

/// checkUnpacking for a PBF file, by the sizes that its blocks state, since libosmium unpacks them all even
/// when it is told to stop. It leaves any damage for libosmium to name.
void checkBlocks(const MapFile& file, const Progress& progress);

} // namespace workaday
