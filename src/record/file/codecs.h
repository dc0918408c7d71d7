// The layout of each bulky part of a run file; docs/run-files.md describes them. Decoding throws Damage.
#pragma once

#include "record/archive.h"
#include "record/census.h"
#include "record/file/chronology.h"

namespace workaday {

std::string encodeCity(const City& city, const Scenario& scenario, bool isRevision);
/// For a revision, `site` is the city as it was generated, or any earlier revision.
City decodeCity(const std::string& data, const Scenario& scenario, const City* site);
/// Throws Damage unless the city can be in force under the scenario, and has all that the former had.
void checkRevision(const City& city, const City& former, const Scenario& scenario);

std::string encodePopulation(const World& world);
Population decodePopulation(const std::string& data, const Scenario& scenario, const City& city);
/// The homes and jobs that differ.
std::string encodeMoves(const Population& before, const Population& after);
Population decodeMoves(const std::string& data, const Population& before, const City& city);

/// The page must not be empty.
std::string encodeEvents(const EventPage& page);
EventPage decodeEvents(const std::string& data, std::size_t first, std::size_t count,
                       const Chronology& worlds);

std::string encodeCheckpoint(const Checkpoint& checkpoint, Time time);
Checkpoint decodeCheckpoint(const std::string& data, Time time, const std::shared_ptr<const World>& world);

std::string encodeBins(const std::vector<Bin>& bins);
std::vector<Bin> decodeBins(const std::string& data);

} // namespace workaday
