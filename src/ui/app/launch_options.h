// The arguments of `workaday`. They are read before any display is asked for.
#pragma once

#include "base/time.h"
#include "scenario/scenario.h"

#include <QSize>
#include <QString>

#include <optional>

namespace workaday {

struct LaunchOptions {
    QString scenarioName;
    Scenario scenario;
    std::optional<Time> at;
    PersonId follow;
    /// Empty to open the window.
    QString screenshotPath;
    QSize screenshotSize{1600, 900};
    bool isViewOnly = false;
};

/// Empty if they only asked for the help or the version, which it prints. Throws InputError.
std::optional<LaunchOptions> readLaunchOptions(int argc, const char* const* argv);

} // namespace workaday
