// Each kind of text or file that Workaday parses, as a function of any bytes.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace workaday {

struct FuzzTarget {
    std::string_view name;
    /// It must return, or refuse the input with an InputError. Anything else is a fault.
    void (*feed)(std::string_view input);
    /// Good inputs to start from, and words to put in them.
    std::vector<std::string> (*seeds)();
    std::vector<std::string> (*words)();
};

std::span<const FuzzTarget> fuzzTargets();

/// In run_fuzzing.cpp.
void feedRunFile(std::string_view input);
std::vector<std::string> runFileSeeds();

} // namespace workaday
