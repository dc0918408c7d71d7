#include "citygen/map/features.h"

#include "base/shaping.h"
#include "base/threads.h"

#include <charconv>
#include <set>

namespace workaday {
namespace {

bool mayBeArea(const Tags& tags) {
    if (tags.has("building") || tags.has("building:part"))
        return true;
    if (tags.empty() || tags["area"] == "no" || tags["natural"] == "coastline" || tags.has("boundary"))
        return false;
    return !tags.has("highway") || isSquare(tags);
}

bool isUnderground(const Tags& tags) {
    // A negative layer alone may only mean that it stands under a bridge.
    const bool isStation =
        tags.has("public_transport") || tags.has("railway") || tags["building"] == "train_station";
    return tags["location"] == "underground" || tags["parking"] == "underground" ||
           (isStation && tags["layer"].starts_with('-'));
}

std::vector<AreaFeature> findCandidates(const Sheet& sheet, ImportReport& report) {
    std::vector<AreaFeature> candidates;
    const auto isCroppedOut = [&](const auto& object) {
        const bool isOut = object.tags.has("building") && !sheet.isInCrop(object);
        report.note(MapFinding::Cropped, isOut ? 1 : 0);
        return isOut;
    };
    std::set<const Extract::Way*> inBuildings;
    for (const Extract::Relation& relation : sheet.extract.relations) {
        std::vector<const Extract::Way*> ways = sheet.waysOf(relation);
        // The old way to tag a multipolygon is on its outer ring.
        const auto outer = std::ranges::find(relation.members, "outer", &Extract::Member::role);
        const Extract::Way* first =
            outer == relation.members.end() ? nullptr : findById(sheet.extract.ways, outer->id);
        const bool isOldStyle = first && first->tags.has("building") && relation.tags.count() == 1;
        const Tags& tags = isOldStyle ? first->tags : relation.tags;
        if (tags["type"].starts_with("restriction") || !mayBeArea(tags) ||
            (isOldStyle ? !sheet.isInCrop(*first) : isCroppedOut(relation)))
            continue;
        for (const Extract::Member& member : relation.members)
            if (tags.has("building") && member.type == Extract::Member::Type::Way && member.role != "inner" &&
                member.role != "part")
                inBuildings.insert(findById(sheet.extract.ways, member.id));
        candidates.push_back({&tags, {}, std::move(ways)});
    }
    for (const Extract::Way& way : sheet.extract.ways) {
        report.note(MapFinding::EmptyWays, way.nodes.size() < 2 ? 1 : 0);
        if (way.nodes.size() < 2)
            continue;
        report.note(MapFinding::WaysWithGaps, sheet.hasGap(way) ? 1 : 0);
        const bool isBuilding = way.tags.has("building");
        if ((isBuilding || way.nodes.front() == way.nodes.back()) && mayBeArea(way.tags) &&
            !(isBuilding && inBuildings.contains(&way)) && !isCroppedOut(way))
            candidates.push_back({&way.tags, {}, {&way}});
    }
    return candidates;
}

} // namespace

Features findFeatures(const Sheet& sheet, ImportReport& report) {
    std::vector<AreaFeature> candidates = findCandidates(sheet, report);
    std::vector<char> wereMended(candidates.size());
    shareOut(candidates.size(), [&](std::size_t index) {
        AreaFeature& feature = candidates[index];
        Sheet::Outline outline = sheet.outlineOf(feature.ways);
        feature.isOpen = outline.shape.empty();
        wereMended[index] = outline.wasMended && !outline.shape.empty() ? 1 : 0;
        feature.shape =
            feature.tags->has("building") ? std::move(outline.shape) : clipped(outline.shape, sheet.bounds());
    });
    report.note(MapFinding::OutlinesMended, static_cast<std::size_t>(std::ranges::count(wereMended, 1)));

    Features features;
    for (AreaFeature& feature : candidates) {
        const bool isBuilding = feature.tags->has("building");
        if (feature.isOpen && !isBuilding)
            features.openAreas.push_back(feature);
        if (isBuilding && (feature.shape.empty() || isUnderground(*feature.tags)))
            report.note(feature.shape.empty() ? MapFinding::BrokenOutlines : MapFinding::Underground);
        else if (!feature.shape.empty() && !isUnderground(*feature.tags))
            (isBuilding                           ? features.buildings
             : feature.tags->has("building:part") ? features.buildingParts
                                                  : features.areas)
                .push_back(std::move(feature));
    }
    return features;
}

int levelOf(const Tags& tags) {
    constexpr int kMostLayers = 9;
    const std::string_view text = tags["layer"];
    int layer = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), layer).ec != std::errc() ||
        tags["tunnel"] == "building_passage")
        layer = 0;
    layer = std::clamp(layer, -kMostLayers, kMostLayers);
    if (tags.has("bridge"))
        return std::max(1, layer);
    return tags.has("tunnel") && tags["tunnel"] != "building_passage" ? std::min(-1, layer) : layer;
}

bool isSquare(const Tags& tags) {
    return tags.isAny("highway", {"pedestrian", "footway", "service", "living_street"}) &&
           (tags["area"] == "yes" || tags["type"] == "multipolygon");
}

} // namespace workaday
