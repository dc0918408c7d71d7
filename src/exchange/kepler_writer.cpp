// Trips for kepler.gl's trip layer: lines whose points have a time as their fourth number.
#include "exchange/feature_file.h"
#include "exchange/format_writer.h"

#include <fmt/core.h>

namespace workaday {
namespace {

/// 1 January 2024 in UTC, which is a Monday as day 1 is.
constexpr std::int64_t kUnixSecondsOfDayOne = 1'704'067'200;
/// In metres.
constexpr double kTripTolerance = 1;

/// Without the waypoints that an even pace between the rest would miss by less than the tolerance.
/// `simplified` goes by shape alone, so it would lose a wait at a kerb or a red light on a straight street.
std::vector<Waypoint> thinned(std::span<const Waypoint> path) {
    std::vector<Waypoint> kept{path.front()};
    std::vector<std::size_t> ends{path.size() - 1};
    for (std::size_t first = 0; !ends.empty();) {
        const Waypoint from = path[first];
        const Waypoint to = path[ends.back()];
        std::pair<double, std::size_t> worst{kTripTolerance, 0};
        for (std::size_t index = first + 1; index < ends.back(); ++index) {
            const double share =
                countOf(path[index].time - from.time, std::max(Duration(1), to.time - from.time));
            worst =
                std::max(worst, {(lerp(from.point, to.point, share) - path[index].point).length(), index});
        }
        if (worst.second != 0) {
            ends.push_back(worst.second);
        } else {
            kept.push_back(to);
            first = ends.back();
            ends.pop_back();
        }
    }
    return kept;
}

class KeplerWriter final : public FormatWriter {
public:
    explicit KeplerWriter(const Commission& commission)
        : commission_(commission),
          file_(commission.files.add(kKeplerFiles[0]), commission.world.city(), commission.plan.origin) {}

    void trip(const TracedTrip& trip) override {
        std::vector<Waypoint> path;
        for (const TripPart& part : trip.parts)
            path.insert(path.end(), part.path.begin(), part.path.end());
        if (path.empty())
            return;
        path = thinned(path);
        // kepler.gl learns the format of times only from a line of three points or more.
        if (path.size() == 2)
            path.insert(path.begin() + 1, {lerp(path[0].point, path[1].point, 0.5),
                                           path[0].time + (path[1].time - path[0].time) / 2});
        std::string coordinates;
        for (const auto& [point, time] : path)
            coordinates += fmt::format("{}[{},0,{}]", coordinates.empty() ? "" : ",", file_.positionOf(point),
                                       kUnixSecondsOfDayOne + time.time_since_epoch() / kSecond);
        Properties properties;
        properties.traveller(trip, commission_.world.scenario())
            .text("mode", trip.isDriven() ? "car" : "walk");
        file_.add(properties, "LineString", coordinates);
        ++commission_.result.trips;
    }

    void finish(const Progress& /*progress*/) override { file_.end(); }

private:
    Commission commission_;
    FeatureFile file_;
};

} // namespace

std::unique_ptr<FormatWriter> makeKeplerWriter(const FormatWriter::Commission& commission) {
    return std::make_unique<KeplerWriter>(commission);
}

} // namespace workaday
