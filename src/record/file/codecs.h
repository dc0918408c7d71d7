// The layout of each bulky part of a run file; docs/run-files.md describes them. Decoding throws Damage.
#pragma once

#include "record/archive.h"
#include "record/census.h"

namespace workaday {

std::string encodeCity(const World& world);
City decodeCity(const std::string& data, const Scenario& scenario);

std::string encodePopulation(const World& world);
Population decodePopulation(const std::string& data, const Scenario& scenario, const City& city);

/// The page must not be empty.
std::string encodeEvents(const EventPage& page);
EventPage decodeEvents(const std::string& data, std::size_t first, std::size_t count, const World& world);

std::string encodeCheckpoint(const Checkpoint& checkpoint, Time time);
Checkpoint decodeCheckpoint(const std::string& data, Time time, const std::shared_ptr<const World>& world);

std::string encodeBins(const std::vector<Bin>& bins);
std::vector<Bin> decodeBins(const std::string& data);

} // namespace workaday
