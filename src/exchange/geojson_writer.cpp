// A run as GeoJSON: the city as it is at the end of the span, with what happened in it, and the trips.
#include "city/atlas.h"
#include "exchange/cells.h"
#include "exchange/feature_file.h"
#include "exchange/format_writer.h"
#include "exchange/street_flows.h"

namespace workaday {
namespace {

/// In metres.
constexpr double kTolerance = 0.05;
constexpr int kFlowDecimals = 2;

class GeoJsonWriter final : public FormatWriter {
public:
    explicit GeoJsonWriter(const Commission& commission) : commission_(commission) {}

    void enter(const std::shared_ptr<const World>& world, Time /*time*/) override {
        world_ = world;
        custom_.growTo(world->city().places.size());
    }
    void stay(const Stay& stay) override { custom_[stay.place].time += stay.period.length(); }
    void part(const TracedTrip& trip) override { flows_.add(trip.parts.back(), world_->city()); }
    void trip(const TracedTrip& trip) override;
    void finish(const Progress& progress) override;

private:
    struct Custom {
        double visits = 0;
        Duration time{};
    };

    FeatureFile open(std::size_t file) const {
        return {commission_.files.add(kGeoJsonFiles[file]), commission_.world.city(),
                commission_.plan.origin};
    }
    void writeBuildings();
    void writePlaces();
    void writeStreets();
    void writeLinks();

    Commission commission_;
    FeatureFile buildings_ = open(0);
    FeatureFile places_ = open(1);
    FeatureFile streets_ = open(2);
    FeatureFile links_ = open(3);
    FeatureFile trips_ = open(4);
    std::shared_ptr<const World> world_;
    IdVector<PlaceId, Custom> custom_;
    StreetFlows flows_;
};

void GeoJsonWriter::trip(const TracedTrip& trip) {
    constexpr std::array kOutcomes{"arrived", "diverted", "under_way"};
    if (trip.to && trip.outcome == TracedTrip::Outcome::Arrived)
        ++custom_[trip.to].visits;
    std::vector<Vec2> line;
    double walked = 0;
    double driven = 0;
    for (const TripPart& part : trip.parts) {
        (part.isDriven ? driven : walked) += part.metres();
        for (const Waypoint& waypoint : part.path)
            line.push_back(waypoint.point);
    }
    if (line.empty())
        return;
    Properties properties;
    properties.traveller(trip, world_->scenario()).text("mode", trip.isDriven() ? "car" : "walk");
    properties.id("from_place", trip.from).id("to_place", trip.to);
    properties.number("start_seconds", countOf(trip.period.from.time_since_epoch(), kSecond), 3);
    properties.number("end_seconds", countOf(trip.period.to.time_since_epoch(), kSecond), 3);
    properties.text("outcome", kOutcomes.at(static_cast<std::size_t>(trip.outcome)));
    properties.number("metres_walked", walked, 1).number("metres_driven", driven, 1);
    trips_.addLine(properties, simplified(line, kTolerance));
    ++commission_.result.trips;
}

void GeoJsonWriter::finish(const Progress& progress) {
    const std::array steps{&GeoJsonWriter::writeBuildings, &GeoJsonWriter::writePlaces,
                           &GeoJsonWriter::writeStreets, &GeoJsonWriter::writeLinks};
    for (double done = 0; const auto step : steps) {
        progress(done++ / steps.size());
        (this->*step)();
    }
    for (FeatureFile* file : {&buildings_, &places_, &streets_, &links_, &trips_})
        file->end();
}

void GeoJsonWriter::writeBuildings() {
    const City& city = world_->city();
    IdVector<BuildingId, double> visits(city.buildings.size());
    for (const PlaceId id : city.places.ids())
        if (city.places[id].building)
            visits[city.places[id].building] += custom_[id].visits;
    for (const BuildingId id : city.buildings.ids()) {
        const Building& building = city.buildings[id];
        if (building.isGone)
            continue;
        Properties properties;
        properties.id("building", id).id("place", building.place);
        properties.text("kind", building.place ? world_->kindOf(building.place).name : "");
        properties.text("name", building.place ? city.titleOf(building.place) : "");
        properties.number("height", building.height, 2).number("visits", visits[id]);
        buildings_.addShape(properties, footprintOf(city, id));
    }
}

void GeoJsonWriter::writePlaces() {
    const City& city = world_->city();
    for (const PlaceId id : city.places.ids()) {
        const Place& place = city.places[id];
        Properties properties;
        properties.id("place", id).text("kind", world_->kindOf(id).name).text("name", city.titleOf(id));
        properties.text("address", city.addressOf(id)).id("building", place.building);
        properties.text("state", stateWordOf(place));
        properties.number("visits", custom_[id].visits);
        properties.number("person_hours", countOf(custom_[id].time, kHour), 3);
        places_.addPoint(properties, place.grounds.centre());
    }
}

void GeoJsonWriter::writeStreets() {
    const City& city = world_->city();
    const IdVector<StreetId, StreetFlows::Flow> flows = flows_.alongStreets(city);
    for (const StreetId id : city.streets.ids()) {
        const std::vector<Vec2> line = centreLineOf(city, id);
        if (line.empty())
            continue;
        Properties properties;
        properties.id("street", id)
            .text("name", city.streets[id].name)
            .number("width", city.streets[id].width, 2);
        properties.number("walking_flow", flows[id].walking, kFlowDecimals);
        properties.number("driving_flow", flows[id].driving, kFlowDecimals);
        streets_.addLine(properties, line);
    }
}

/// What an edit has closed is there if it was used before.
void GeoJsonWriter::writeLinks() {
    const City& city = world_->city();
    const auto write = [&](std::string_view mode, auto link, bool isOpen, const std::vector<Vec2>& line) {
        if (!isOpen && flows_.on(link) == 0)
            return;
        Properties properties;
        properties.text("mode", mode).id("link", link).text("state", isOpen ? "open" : "closed");
        links_.addLine(properties.number("flow", flows_.on(link), kFlowDecimals), line);
    };
    for (const EdgeId id : city.walks.edges.ids()) {
        const Edge& edge = city.walks.edges[id];
        write("walking", id, !edge.isClosed, {city.walks.nodes[edge.a], city.walks.nodes[edge.b]});
    }
    for (const LaneId id : city.roads.lanes.ids())
        write("driving", id, city.roads.lanes[id].use == LaneUse::Open, city.roads.lanes[id].points());
}

} // namespace

std::unique_ptr<FormatWriter> makeGeoJsonWriter(const FormatWriter::Commission& commission) {
    return std::make_unique<GeoJsonWriter>(commission);
}

} // namespace workaday
