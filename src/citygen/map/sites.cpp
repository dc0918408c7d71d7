#include "citygen/map/sites.h"

#include "base/box_grid.h"
#include "base/dice.h"
#include "base/shaping.h"
#include "citygen/map/tag_table.h"

namespace workaday {
namespace {

// In metres, and square metres.
constexpr double kLowest = 2.5;
/// A point this near a building belongs to it.
constexpr double kNearBuilding = 8;
constexpr double kPointFloorArea = 120;
constexpr double kLeastOpenAir = 150;

/// Which of some shapes holds a point.
class ShapeIndex {
public:
    ShapeIndex(const std::vector<AreaFeature>& features, double side) : features_(features), grid_(side) {}

    void add(std::size_t index) { grid_.add(index, boundsOf(features_[index].shape)); }

    /// The smallest that does; or else the nearest within the reach.
    std::optional<std::size_t> at(Vec2 point, double reach = 0) const {
        std::optional<std::tuple<double, double, std::size_t>> best;
        for (const std::size_t index : grid_.near(Rect{point, point}.grown(reach))) {
            const Shape& shape = features_[index].shape;
            double distance = contains(shape, point) ? 0 : HUGE_VAL;
            for (const Polygon& polygon : shape)
                if (reach > 0 && distance > 0)
                    forEachSide(polygon, [&](Vec2 a, Vec2 b) {
                        distance = std::min(distance, distanceToLine(point, a, b));
                    });
            if (const std::tuple candidate(distance, distance <= reach ? areaOf(shape) : 0, index);
                distance <= reach && (!best || candidate < *best))
                best = candidate;
        }
        return best ? std::optional(std::get<2>(*best)) : std::nullopt;
    }

private:
    const std::vector<AreaFeature>& features_;
    BoxGrid grid_;
};

/// Just inside its first side.
Vec2 pointIn(const Shape& shape) {
    const Ring& ring = shape.front().rings.front();
    const Vec2 centre = shape.front().bounds().centre();
    return shape.front().contains(centre)
               ? centre
               : lerp(ring[0], ring[1], 0.5) - (ring[1] - ring[0]).unit().turnedRight() * 0.3;
}

class SiteFinder {
public:
    SiteFinder(const Sheet& sheet, const Features& features, const Scenario& scenario, ImportReport& report)
        : sheet_(sheet), features_(features), scenario_(scenario), report_(report), table_(scenario),
          buildings_(features.buildings, 40), lands_(features.areas, 200) {
        for (std::size_t index = 0; index < features.buildings.size(); ++index)
            buildings_.add(index);
        for (std::size_t index = 0; index < features.areas.size(); ++index)
            if (landUseOf(*features.areas[index].tags))
                lands_.add(index);
    }

    MapSites found;

    void addBuildings() {
        for (const AreaFeature& building : features_.buildings)
            addBuilding(building);
        for (const BuildingId id : found.structures.ids()) {
            MapSite& main = found.sites[PlaceId(id.index())];
            if (const PlaceKindId use = table_.useOf(*main.tags); use && use != main.kind && isIndoors(use)) {
                main.isNamed = false;
                addTenant({use, main.tags, true, id});
            }
        }
    }

    void addParts() {
        for (const AreaFeature& part : features_.buildingParts) {
            const std::optional<std::size_t> index = buildings_.at(pointIn(part.shape));
            if (!index)
                continue;
            const BuildingId id(*index);
            const double top = heightOf(*part.tags).value_or(found.heights[id]);
            for (const Polygon& polygon : part.shape)
                found.structures[id].parts.push_back({polygon, std::min(baseOf(*part.tags), top - 0.2), top});
            report_.note(MapFinding::BuildingParts);
        }
        for (const BuildingId id : found.structures.ids())
            completeParts(id);
    }

    void addPoints() {
        for (const Extract::Node& node : sheet_.extract.nodes) {
            const PlaceKindId kind = table_.useOf(node.tags);
            const std::optional<Vec2> point = kind ? sheet_.pointOf(node.id) : std::nullopt;
            if (!point || !sheet_.bounds().contains(*point))
                continue;
            const std::optional<std::size_t> building =
                isIndoors(kind) ? buildings_.at(*point, kNearBuilding) : std::nullopt;
            if (building)
                addTenant({kind, &node.tags, true, BuildingId(*building), point});
            else
                found.sites.add(
                    {kind, &node.tags, true, {}, point, Rect::around(*point, {4, 4}), kPointFloorArea});
            report_.note(building ? MapFinding::PointsJoined : MapFinding::OpenAirPlaces);
        }
    }

    void addOpenAir() {
        for (const AreaFeature& area : features_.areas) {
            const PlaceKindId kind = table_.useOf(*area.tags);
            const Polygon largest =
                kind && !landUseOf(*area.tags) ? std::ranges::max(area.shape, {}, &Polygon::area) : Polygon();
            if (largest.area() < kLeastOpenAir)
                continue;
            const auto [centre, radius] = circleWithin(largest);
            const double side = std::clamp(1.4 * radius, 4.0, 60.0);
            found.sites.add(
                {kind, area.tags, true, {}, centre, Rect::around(centre, {side, side}), largest.area()});
            report_.note(MapFinding::OpenAirPlaces);
        }
    }

private:
    bool isIndoors(PlaceKindId kind) const {
        const PlaceForm form = scenario_.placeKinds[kind].form;
        return form != PlaceForm::Park && form != PlaceForm::Waterfront;
    }

    /// The grounds of a school or a hospital say what the buildings on them are, as land use does.
    PlaceKindId landUseOf(const Tags& tags) const {
        const PlaceKindId use = table_.useOf(tags);
        return !use                                                  ? table_.landOf(tags)
               : scenario_.placeKinds[use].role == PlaceRole::Public ? PlaceKindId()
                                                                     : use;
    }

    std::optional<double> read(const Tags& tags, std::string_view key,
                               std::optional<double> (*parse)(std::string_view)) const {
        const std::optional<double> number = parse(tags[key]);
        report_.note(MapFinding::UnreadValues, !number && !tags[key].empty() ? 1 : 0);
        return number > 0 ? number : std::nullopt;
    }

    std::optional<double> heightOf(const Tags& tags) const {
        if (const std::optional<double> height = read(tags, "height", metresIn))
            return height;
        const std::optional<double> levels = read(tags, "building:levels", levelsIn);
        return levels ? std::optional(*levels * kStoreyHeight) : std::nullopt;
    }

    static double baseOf(const Tags& tags) {
        return metresIn(tags["min_height"])
            .value_or(levelsIn(tags["building:min_level"]).value_or(0) * kStoreyHeight);
    }

    PlaceKindId kindOf(const AreaFeature& building) const {
        const PlaceKindId use = table_.useOf(*building.tags);
        if (const PlaceKindId stated = table_.buildingOf(*building.tags); stated || (use && isIndoors(use)))
            return stated ? stated : use;
        const std::optional<std::size_t> land = lands_.at(pointIn(building.shape));
        report_.note(land ? MapFinding::UsesFromLand : MapFinding::UsesByDefault);
        return land ? landUseOf(*features_.areas[*land].tags) : table_.usual();
    }

    /// A larger footprint is higher within its kind's range.
    double usualHeight(PlaceKindId kind, const Shape& footprint) const {
        constexpr double kLargeFootprint = 900;
        const Span range = scenario_.placeKinds[kind].height;
        Dice dice(0, Purpose("heights on maps"), found.heights.size());
        return range.from + (range.to - range.from) * std::min(1.0, areaOf(footprint) / kLargeFootprint) *
                                dice.between(0.7, 1);
    }

    void addBuilding(const AreaFeature& building) {
        const Tags& tags = *building.tags;
        const PlaceKindId kind = kindOf(building);
        const std::optional<double> stated = heightOf(tags);
        report_.note(MapFinding::Buildings);
        report_.note(!stated                        ? MapFinding::HeightsFromKind
                     : metresIn(tags["height"]) > 0 ? MapFinding::Heights
                                                    : MapFinding::HeightsFromLevels);
        report_.note(MapFinding::Courtyards,
                     std::ranges::any_of(building.shape,
                                         [](const Polygon& polygon) { return polygon.rings.size() > 1; })
                         ? 1
                         : 0);
        const double height =
            std::max(stated ? 1 : kLowest, stated.value_or(usualHeight(kind, building.shape)));
        const double storeys =
            std::max(1.0, levelsIn(tags["building:levels"]).value_or(std::round(height / kStoreyHeight)));
        const BuildingId id = found.structures.add({building.shape});
        found.heights.add(height);
        found.sites.add(
            {kind, &tags, true, id, {}, boundsOf(building.shape), areaOf(building.shape) * storeys});
        std::vector<Vec2>& entrances = found.entrances[found.entrances.add({})];
        for (const Extract::Way* way : building.ways)
            for (const OsmId node : way->nodes)
                if (const Tags& its = sheet_.tagsOf(node);
                    its.has("entrance") && !its.isAny("entrance", {"emergency", "exit", "garage", "service"}))
                    if (const std::optional<Vec2> point = sheet_.pointOf(node))
                        entrances.insert(its["entrance"] == "main" ? entrances.begin() : entrances.end(),
                                         *point);
    }

    /// It takes its floor from the building's own place.
    void addTenant(MapSite tenant) {
        MapSite& main = found.sites[PlaceId(tenant.building.index())];
        tenant.grounds = main.grounds;
        tenant.floorArea = std::min(kPointFloorArea, main.floorArea / 2);
        main.floorArea -= tenant.floorArea;
        found.sites.add(tenant);
    }

    /// What its parts leave of a footprint is no higher than the lowest of them.
    void completeParts(BuildingId id) {
        auto& [footprint, parts] = found.structures[id];
        const Tags& tags = *features_.buildings[id.index()].tags;
        const double base =
            std::min(tags["building"] == "roof" ? HUGE_VAL : baseOf(tags), found.heights[id] - 0.4);
        if (parts.empty() && base <= 0)
            return;
        Shape covered;
        double top = found.heights[id];
        for (const BuildingPart& part : parts) {
            covered.push_back(part.plan);
            top = std::min(top, std::max(part.top, base + kStoreyHeight));
            found.heights[id] = std::max(found.heights[id], part.top);
        }
        constexpr double kSliver = 4;
        for (Polygon& rest : parts.empty() ? footprint : without(footprint, covered))
            if (covered.empty() || rest.area() > kSliver)
                parts.push_back({std::move(rest), base, top});
    }

    const Sheet& sheet_;
    const Features& features_;
    const Scenario& scenario_;
    ImportReport& report_;
    TagTable table_;
    ShapeIndex buildings_;
    ShapeIndex lands_;
};

} // namespace

MapSites findSites(const Sheet& sheet, const Features& features, const Scenario& scenario,
                   ImportReport& report) {
    SiteFinder finder(sheet, features, scenario, report);
    finder.addBuildings();
    finder.addParts();
    finder.addPoints();
    finder.addOpenAir();
    return std::move(finder.found);
}

} // namespace workaday
