// Where the window keeps the results of its latest sweeps, in a folder for each experiment.
#pragma once

#include <QString>

#include <cstdint>

namespace workaday {

class Experiment;
class Results;

inline constexpr qsizetype kMostCachedSweeps = 12;

QString cachedSweepFolder(const QString& cache, std::uint64_t fingerprint);
bool holdsJournal(const QString& folder);

/// Empties the folder if its journal cannot be read, and removes the oldest others to leave room for it.
void makeRoomForSweep(const QString& folder);
/// Those that the folder lacks. It throws as SweepFolder does.
void addToSweep(const QString& folder, const Experiment& experiment, const Results& results);

} // namespace workaday
