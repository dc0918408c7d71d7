// The part of features.h that draws what nobody goes to: land, water, rails and trees.
#include "base/shaping.h"
#include "citygen/map/features.h"

#include <fmt/core.h>

namespace workaday {
namespace {

/// The first that lists one of an area's tags is its surface. Each tag has a space on both sides.
constexpr std::pair<Surface, std::string_view> kSurfaces[] = {
    {Surface::Water,
     " natural=water waterway=riverbank waterway=dock landuse=basin landuse=reservoir leisure=swimming_pool "},
    {Surface::Square, " place=square man_made=pier railway=platform amenity=marketplace "},
    {Surface::Parking, " amenity=parking "},
    {Surface::Pitch, " leisure=pitch leisure=track "},
    {Surface::Sand, " natural=beach natural=sand leisure=playground "},
    {Surface::Wood, " natural=wood natural=scrub landuse=forest "},
    {Surface::Grass,
     " leisure=park leisure=garden leisure=golf_course leisure=common leisure=dog_park natural=grassland natural=heath natural=wetland landuse=grass landuse=meadow landuse=cemetery landuse=village_green landuse=recreation_ground landuse=allotments landuse=flowerbed "},
    {Surface::Field, " landuse=farmland landuse=vineyard landuse=orchard "},
    {Surface::Yard,
     " landuse=commercial landuse=retail landuse=industrial landuse=railway landuse=construction landuse=garages landuse=brownfield amenity=school amenity=university amenity=hospital "},
    {Surface::Gardens, " landuse=residential "}};

std::optional<Surface> surfaceOf(const Tags& tags) {
    if (isSquare(tags))
        return Surface::Square;
    for (const auto& [surface, listed] : kSurfaces)
        for (const std::string_view key :
             {"natural", "waterway", "landuse", "leisure", "place", "man_made", "railway", "amenity"})
            if (!tags[key].empty() && listed.find(fmt::format(" {}={} ", key, tags[key])) != listed.npos)
                return surface;
    return std::nullopt;
}

std::optional<MapLine> lineOf(const Tags& tags) {
    constexpr double kTrack = 2.6;
    if (tags.has("tunnel"))
        return std::nullopt;
    const int level = tags.has("bridge") ? levelOf(tags) : 0;
    if (tags.isAny("railway", {"rail", "light_rail", "narrow_gauge", "subway"}))
        return MapLine{MapLine::Kind::Railway, {}, kTrack, level};
    if (tags["railway"] == "tram")
        return MapLine{MapLine::Kind::Tram, {}, kTrack, level};
    if (!tags.isAny("waterway", {"river", "canal", "stream"}))
        return std::nullopt;
    return MapLine{
        MapLine::Kind::Stream,
        {},
        std::clamp(metresIn(tags["width"]).value_or(tags["waterway"] == "stream" ? 2.5 : 12), 1.0, 300.0)};
}

/// Just beyond the nearest side.
Vec2 offSheet(Vec2 point, const Rect& bounds) {
    const Rect beyond = bounds.grown(1);
    const std::array<Vec2, 4> ways{{{beyond.low.x, point.y},
                                    {beyond.high.x, point.y},
                                    {point.x, beyond.low.y},
                                    {point.x, beyond.high.y}}};
    return bounds.contains(point)
               ? std::ranges::min(ways, {}, [&](Vec2 way) { return (way - point).length(); })
               : point;
}

/// A coastline has the sea on its right. One that ends on the sheet is taken on to the nearest edge.
Shape findSea(const Sheet& sheet) {
    Strokes coasts;
    // Points just off the coast: 1 on the sea's side, and −1 on the land's.
    std::vector<std::pair<Vec2, double>> soundings;
    for (const Extract::Way& way : sheet.extract.ways) {
        if (way.tags["natural"] != "coastline")
            continue;
        for (const WayPart& part : sheet.partsOf(way))
            coasts.push_back(part.points());
        for (const WayPart& part : sheet.partsWithin(way)) {
            const Vec2 from = part.nodes[0].point;
            const Vec2 to = part.nodes[1].point;
            for (const double side : {1, -1})
                soundings.emplace_back(lerp(from, to, 0.5) + (to - from).unit().turnedRight() * (0.05 * side),
                                       side);
        }
    }
    coasts = chained(std::move(coasts), true);
    for (std::vector<Vec2>& coast : coasts) {
        if (coast.front() != coast.back()) {
            coast.insert(coast.begin(), offSheet(coast.front(), sheet.bounds()));
            coast.push_back(offSheet(coast.back(), sheet.bounds()));
        }
    }
    Shape sea = coasts.empty() ? Shape() : piecesOf(sheet.bounds(), coasts);
    std::erase_if(sea, [&](const Polygon& piece) {
        const Rect bounds = piece.bounds();
        double votes = 0;
        for (const auto& [point, side] : soundings)
            votes += bounds.contains(point) && piece.contains(point) ? side : 0;
        return votes <= 0;
    });
    return sea;
}

} // namespace

void drawLandscape(const Sheet& sheet, const Features& features, Atlas& atlas, ImportReport& report) {
    for (Polygon& piece : findSea(sheet))
        atlas.areas.push_back({Surface::Water, std::move(piece)});
    for (const AreaFeature& feature : features.areas)
        if (const std::optional<Surface> surface = surfaceOf(*feature.tags))
            for (const Polygon& polygon : feature.shape)
                atlas.areas.push_back({*surface, polygon});
    std::ranges::stable_sort(atlas.areas, {}, &MapArea::surface);

    // Nothing says which side of such a bank is wet, but it still stands between doors and walks.
    for (const AreaFeature& feature : features.openAreas) {
        constexpr double kBank = 4;
        const std::size_t before = atlas.lines.size();
        for (const Extract::Way* way : feature.ways)
            for (const WayPart& part : sheet.partsWithin(*way))
                if (surfaceOf(*feature.tags) == Surface::Water && part.points().size() > 1)
                    atlas.lines.push_back({MapLine::Kind::Stream, part.points(), kBank});
        report.note(MapFinding::OpenWaters, atlas.lines.size() > before ? 1 : 0);
    }
    for (const Extract::Way& way : sheet.extract.ways) {
        std::optional<MapLine> line = lineOf(way.tags);
        if (!line)
            continue;
        for (const WayPart& part : sheet.partsWithin(way))
            if (line->points = part.points(); line->points.size() > 1)
                atlas.lines.push_back(*line);
    }
    for (const Extract::Node& node : sheet.extract.nodes)
        if (const std::optional<Vec2> point =
                node.tags["natural"] == "tree" ? sheet.pointOf(node.id) : std::nullopt;
            point && sheet.bounds().contains(*point))
            atlas.trees.push_back(*point);
}

} // namespace workaday
