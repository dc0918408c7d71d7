// What the commands' JSON shares.
#pragma once

#include "analysis/figures.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace workaday {

using Json = nlohmann::ordered_json;

/// With no point if it is whole.
inline Json numberOf(double number) {
    constexpr double kLargestExact = 9e15;
    return number == std::floor(number) && std::abs(number) < kLargestExact
               ? Json(static_cast<std::int64_t>(number))
               : Json(number);
}

} // namespace workaday
