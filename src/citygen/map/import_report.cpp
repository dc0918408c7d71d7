#include "citygen/map/import_report.h"

#include "base/phrase.h"

namespace workaday {
namespace {

struct Entry {
    ImportReport::Heading heading;
    std::string_view key;
    std::string_view text;
};

using enum ImportReport::Heading;

/// In the order of MapFinding.
constexpr Entry kEntries[] = {
    {Found, "buildings", phrase("buildings")},
    {Found, "courtyards", phrase("buildings with a courtyard")},
    {Found, "building_parts", phrase("parts of buildings")},
    {Found, "heights", phrase("buildings with a stated height")},
    {Found, "points_joined", phrase("places given as points, joined to their buildings")},
    {Found, "open_air_places", phrase("places in the open air")},
    {Found, "entrances", phrase("doors at a mapped entrance")},
    {Found, "roads", phrase("stretches of road")},
    {Found, "footpaths", phrase("footpaths, steps and service ways")},
    {Found, "squares", phrase("squares")},
    {Found, "crossings", phrase("mapped crossings")},
    {Found, "one_ways", phrase("one-way stretches")},
    {Found, "speed_limits", phrase("stretches with a speed limit")},
    {Found, "roundabouts", phrase("stretches of roundabout")},
    {Found, "signals", phrase("traffic signals")},
    {Found, "turn_restrictions", phrase("turn restrictions")},
    {Found, "bridges_and_tunnels", phrase("bridges and tunnels")},
    {Guessed, "heights_from_levels", phrase("heights, from the number of levels")},
    {Guessed, "heights_from_kind", phrase("heights, from the kind of place")},
    {Guessed, "uses_from_land", phrase("uses of untagged buildings, from the land round them")},
    {Guessed, "uses_by_default", phrase("uses of buildings that nothing says anything about")},
    {Guessed, "stand_ins", phrase("uses given to buildings, where the map has too few")},
    {Guessed, "doors", phrase("doors, at the nearest walkable way")},
    {Guessed, "pavements", phrase("pavements, beside roads that have none drawn")},
    {Guessed, "usual_speeds", phrase("speed limits, from the class of road")},
    {Repaired, "ways_with_gaps", phrase("ways that name absent nodes, of which the rest is kept")},
    {Repaired, "duplicates", phrase("objects given twice")},
    {Repaired, "nodes_merged", phrase("nodes at the position of another")},
    {Repaired, "outlines_mended", phrase("outlines that crossed themselves")},
    {Repaired, "ways_cut", phrase("ways that were cut at the edge")},
    {Repaired, "open_waters", phrase("waters whose outline does not close, of which the banks are kept")},
    {LeftOut, "deleted", phrase("objects marked as deleted")},
    {LeftOut, "empty_ways", phrase("ways with fewer than two nodes")},
    {LeftOut, "broken_outlines", phrase("buildings whose outline does not close")},
    {LeftOut, "underground", phrase("buildings under the ground")},
    {LeftOut, "cropped", phrase("buildings outside the crop")},
    {LeftOut, "unread_values", phrase("heights, levels and speeds that could not be read")},
    {LeftOut, "broken_restrictions",
     phrase("turn restrictions that are incomplete, or not on roads for cars")},
    {LeftOut, "fragments", phrase("groups of ways cut off from the rest")},
    {LeftOut, "unreachable", phrase("buildings that no walk reaches, which stand unused")},
};
static_assert(std::size(kEntries) == kMapFindings);

} // namespace

std::vector<ImportReport::Line> ImportReport::lines() const {
    std::vector<Line> all;
    for (const auto& [heading, key, text] : kEntries)
        all.push_back({heading, key, translated(text), counts[all.size()]});
    return all;
}

std::string titleOf(ImportReport::Heading heading) {
    constexpr std::array kTitles{phrase("Found"), phrase("Guessed"), phrase("Repaired"), phrase("Left out")};
    return translated(kTitles[static_cast<std::size_t>(heading)]);
}

} // namespace workaday
