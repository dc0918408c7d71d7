// The scenarios that come with the programs, compiled in from resources/examples.
#pragma once

#include <span>
#include <string_view>

namespace workaday {

/// The example that every scenario starts from.
inline constexpr std::string_view kBaseExample = "town";

struct Example {
    std::string_view name;
    std::string_view toml;
};

std::span<const Example> examples();
/// Likewise from resources/experiments: scenarios that come with an experiment.
std::span<const Example> exampleExperiments();

/// The example or experiment of that name, or null.
const Example* findExample(std::string_view name);

} // namespace workaday
