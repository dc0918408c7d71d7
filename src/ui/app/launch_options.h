// The arguments of `workaday`. They are read before any display is asked for.
#pragma once

#include "base/error.h"
#include "record/file/run_reader.h"
#include "ui/document/scenario_source.h"

#include <QSize>
#include <QString>

#include <optional>

namespace workaday {

class Document;

struct LaunchOptions {
    ScenarioSource source;
    Scenario scenario;
    /// If the source is a saved run.
    std::optional<OpenedRun> run;
    /// A file that the window must ask about first: a map to crop, or from a launcher a scenario whose map
    /// has moved. The scenario is then the town.
    std::optional<InputError> refusal;
    QString refusedFile;
    /// Whether the arguments ask for nothing in particular.
    bool isPlainStart = false;
    std::optional<Time> at;
    PersonId follow;
    /// Empty to open the window.
    QString screenshotPath;
    QSize screenshotSize{1600, 900};
    bool isViewOnly = false;
};

/// Empty if they only asked for the help or the version, which it prints. Throws InputError.
std::optional<LaunchOptions> readLaunchOptions(int argc, const char* const* argv);

/// Whether a failure should be shown in a dialog as well as printed. Only the desktop entry's flag tells a
/// launcher from a script, which a dialog would hang. It holds even if the other arguments are wrong.
bool wantsErrorDialog(int argc, const char* const* argv);

std::unique_ptr<Document> makeDocument(const LaunchOptions& options);

/// Sets the clock running, unless the run is a saved one, or sends it to the time asked for; and follows
/// whoever was named.
void applyLaunchOptions(const LaunchOptions& options, Document& document);

} // namespace workaday
