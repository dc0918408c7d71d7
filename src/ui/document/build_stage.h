// The stages in which a run is started.
#pragma once

#include <QString>

namespace workaday {

/// In order. A recorded run goes through only the last two.
enum class BuildStage { Streets, People, Routes, Engine, Moment };

/// "Preparing the routes"
QString nameOf(BuildStage stage);
/// About how much of the time has gone when it begins, from 0 to 1.
double shareBefore(BuildStage stage);

} // namespace workaday
