#include "scenario/examples.h"

#include <algorithm>
#include <array>

namespace workaday {
namespace {

constexpr std::array kExamples{
#include "examples.inc"
};

} // namespace

std::span<const Example> examples() {
    return kExamples;
}

const Example* findExample(std::string_view name) {
    const auto found = std::ranges::find(kExamples, name, &Example::name);
    return found == kExamples.end() ? nullptr : &*found;
}

} // namespace workaday
