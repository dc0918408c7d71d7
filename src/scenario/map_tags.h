// What a scenario says of a map: its file, and the tags that make places.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

inline constexpr std::string_view kAnyValue = "*";

struct MapTag {
    std::string key;
    std::string value;
};

/// From "amenity=cafe". Nothing unless it has both.
std::optional<MapTag> splitTag(std::string_view text);

/// A map's path made absolute, as a scenario holds it once it is read. With no scenario's path, it starts at
/// the working folder.
std::string mapPathFrom(const std::string& stated, const std::string& scenarioPath);
/// As it is to be written at that path: relative if the map lies in the scenario's folder, or near it.
std::string mapPathAsSavedAt(const std::string& absolute, const std::string& scenarioPath);

/// The TOML of the model that an import starts from, compiled in from resources/map-model.toml.
std::string_view mapModel();

} // namespace workaday
