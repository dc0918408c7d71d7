// Fills in what a recorded run's bins hold beyond the census.
#pragma once

#include "record/census.h"

namespace workaday {

class Engine;

class BinKeeper {
public:
    /// After each window.
    void count(const Engine& engine, std::span<const Event> events);
    /// At the bin's end.
    void complete(Bin& bin, Engine& engine);

private:
    // During the open bin.
    std::uint32_t mostInLines_ = 0;
    std::uint32_t mostAtLifts_ = 0;
    std::uint32_t drives_ = 0;
};

} // namespace workaday
