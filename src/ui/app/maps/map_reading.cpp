#include "ui/app/maps/map_reading.h"

#include "city/atlas.h"
#include "ui/app/maps/map_picture.h"

namespace workaday {
namespace {

constexpr int kPictureSide = 1400;
/// Of the progress.
constexpr double kImportingShare = 0.85;

} // namespace

MapReading MapReading::of(Scenario scenario, const Progress& progress) {
    scenario.people.carShare = 0; // the suggestion tries the lanes
    try {
        const auto [city, found] =
            importMap(scenario, [&](double share) { progress(kImportingShare * share); });
        const Projection projection(city.atlas->origin);
        return {found,
                suggestFor(city, scenario),
                pictureOfMap(city, kPictureSide),
                {projection.earthOf(city.bounds.low), projection.earthOf(city.bounds.high)},
                city.atlas->origin};
    } catch (const MapTooLarge& tooLarge) {
        return {.area = tooLarge.bounds, .refusal = tooLarge.reason};
    }
}

} // namespace workaday
