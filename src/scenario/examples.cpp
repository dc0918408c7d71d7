#include "scenario/examples.h"

#include <algorithm>
#include <array>

namespace workaday {
namespace {

constexpr std::array kExamples{
#include "examples.inc"
};

constexpr std::array kExperiments{
#include "experiments.inc"
};

} // namespace

std::span<const Example> examples() {
    return kExamples;
}

std::span<const Example> exampleExperiments() {
    return kExperiments;
}

const Example* findExample(std::string_view name) {
    for (const std::span<const Example> list : {examples(), exampleExperiments()})
        if (const auto found = std::ranges::find(list, name, &Example::name); found != list.end())
            return &*found;
    return nullptr;
}

} // namespace workaday
