#include "base/error.h"
#include "fuzz/fuzz_targets.h"
#include "support/csv_reading.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace workaday {
namespace {

bool isTaken(const FuzzTarget& target, const std::string& input) {
    try {
        target.feed(input);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

TEST(Fuzzing, EveryTargetTakesSomeOfItsSeeds) {
    for (const FuzzTarget& target : fuzzTargets())
        EXPECT_TRUE(std::ranges::any_of(target.seeds(), [&](const std::string& seed) {
            return isTaken(target, seed);
        })) << target.name;
}

/// Each is named TARGET-WHAT.
TEST(Fuzzing, WhatItHasFoundIsNowTakenOrRefusedInWords) {
    const std::string folder = WORKADAY_SOURCE_DIR "/tests/fuzz/findings/";
    ASSERT_FALSE(namesIn(folder).empty());
    for (const std::string& name : namesIn(folder)) {
        const auto target =
            std::ranges::find(fuzzTargets(), name.substr(0, name.find('-')), &FuzzTarget::name);
        ASSERT_NE(target, fuzzTargets().end()) << name;
        EXPECT_NO_THROW(isTaken(*target, bytesOf(folder + name))) << name;
    }
}

} // namespace
} // namespace workaday
