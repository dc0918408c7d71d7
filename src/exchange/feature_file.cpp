#include "exchange/feature_file.h"

#include "exchange/credit.h"
#include "exchange/quoting.h"

#include <fmt/core.h>

namespace workaday {

Properties& Properties::text(std::string_view key, std::string_view value) {
    return add(key, value.empty() ? "null" : jsonText(value));
}

Properties& Properties::number(std::string_view key, double value, int decimals) {
    return add(key, fmt::format("{:.{}f}", value, decimals));
}

Properties& Properties::traveller(const TracedTrip& trip, const Scenario& scenario) {
    id("person", trip.person()).text("name", trip.name);
    return text("activity", trip.activity ? std::string_view(scenario.activities[trip.activity].name) : "");
}

Properties& Properties::add(std::string_view key, std::string_view json) {
    json_.append(json_.empty() ? "\"" : ",\"").append(key).append("\":").append(json);
    return *this;
}

FeatureFile::FeatureFile(StagedFile& file, const City& city, GeoPoint origin)
    : file_(file), projection_(origin) {
    file_.write(R"({"type":"FeatureCollection",)");
    if (city.atlas)
        file_.write(fmt::format(R"("attribution":"{}",)", creditOf(city)));
    file_.write(R"("features":[)");
}

void FeatureFile::addPoint(const Properties& properties, Vec2 point) {
    add(properties, "Point", positionOf(point));
}

void FeatureFile::addLine(const Properties& properties, std::span<const Vec2> points) {
    add(properties, "LineString", listOf(points));
}

/// A polygon's rings already run as the right-hand rule wants.
void FeatureFile::addShape(const Properties& properties, const Shape& shape) {
    std::string polygons;
    for (const Polygon& polygon : shape) {
        std::string rings;
        for (const Ring& ring : polygon.rings)
            rings +=
                fmt::format("{}[{},[{}]]", rings.empty() ? "" : ",", listOf(ring), positionOf(ring.front()));
        polygons += shape.size() == 1 ? rings : fmt::format("{}[{}]", polygons.empty() ? "" : ",", rings);
    }
    add(properties, shape.size() == 1 ? "Polygon" : "MultiPolygon", polygons);
}

void FeatureFile::add(const Properties& properties, std::string_view type, std::string_view coordinates) {
    file_.write(std::exchange(isEmpty_, false) ? "\n" : ",\n");
    file_.write(fmt::format(
        R"({{"type":"Feature","properties":{{{}}},"geometry":{{"type":"{}","coordinates":[{}]}}}})",
        properties.json(), type, coordinates));
}

void FeatureFile::end() {
    file_.write("\n]}\n");
}

std::string FeatureFile::positionOf(Vec2 point) const {
    const GeoPoint earth = projection_.earthOf(point);
    return fmt::format("{:.7f},{:.7f}", earth.longitude, earth.latitude);
}

std::string FeatureFile::listOf(std::span<const Vec2> points) const {
    std::string list;
    for (const Vec2 point : points)
        list.append(list.empty() ? "[" : ",[").append(positionOf(point)) += ']';
    return list;
}

} // namespace workaday
