// Where a scenario came from, with the text that was read, since a pipe cannot be read again.
#pragma once

#include <QString>

#include <string>

namespace workaday {

struct ScenarioSource {
    /// An example's name stands for its source.
    // NOLINTNEXTLINE(google-explicit-constructor)
    ScenarioSource(const char* example = "town") : nameOrPath(example) {}
    ScenarioSource(QString source, std::string contents)
        : nameOrPath(std::move(source)), text(std::move(contents)) {}

    QString nameOrPath;
    /// An example's own text is not kept, since a copy of it should state only what differs.
    std::string text;
    /// A saved run holds its scenario, and a map gives one, but neither is saved to as one.
    bool isRun = false;
    bool isMap = false;
};

} // namespace workaday
