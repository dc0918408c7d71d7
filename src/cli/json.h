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

/// As a command prints it. A name that is not UTF-8, as a map's can be, does not stop it.
inline std::string printed(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace workaday
