// What the commands' JSON shares.
#pragma once

#include <nlohmann/json.hpp>

#include <cmath>

namespace workaday {

using Json = nlohmann::ordered_json;

/// Bins hold shares to seven digits, so more would be noise.
inline double rounded(double figure) {
    return std::round(figure * 1e7) / 1e7;
}

} // namespace workaday
