#include "citygen/map/highway_tags.h"

namespace workaday {
namespace {

// In metres.
constexpr double kNarrowestTwoWay = 6.2;
constexpr double kNarrowestOneWay = 4;
constexpr double kMappedLane = 3.1;

std::optional<RoadClass> classOf(std::string_view highway) {
    using enum RoadClass;
    constexpr std::pair<std::string_view, RoadClass> kClasses[] = {
        {"motorway", Motorway},       {"trunk", Trunk},       {"primary", Primary},
        {"secondary", Secondary},     {"tertiary", Tertiary}, {"unclassified", Residential},
        {"residential", Residential}, {"road", Residential},  {"living_street", Living}};
    for (const auto& [name, roadClass] : kClasses)
        if (highway.substr(0, highway.find("_link")) == name)
            return roadClass;
    return std::nullopt;
}

/// The most specific of the keys that it has decides.
bool isBarred(const Tags& tags, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
        if (!tags[key].empty())
            return tags.isAny(key, {"no", "private", "bus", "psv", "emergency", "agricultural", "forestry"});
    return false;
}

bool hasOwnWay(const Tags& tags, const std::string& side) {
    return tags["sidewalk"] == "separate" || tags["sidewalk:both"] == "separate" ||
           tags["sidewalk:" + side] == "separate" || tags["foot"] == "use_sidepath";
}

/// On a quiet street, people walk at the edge whether or not it has one.
bool hasPavement(const Tags& tags, RoadClass roadClass, const std::string& side) {
    const bool isDenied = tags.isAny("sidewalk", {"no", "none", side == "left" ? "right" : "left"}) ||
                          tags["sidewalk:both"] == "no" || tags["sidewalk:" + side] == "no";
    return !hasOwnWay(tags, side) && (!isDenied || roadClass < RoadClass::Tertiary);
}

} // namespace

std::optional<RoadTraits> roadTraitsOf(const Tags& tags) {
    const std::optional<RoadClass> roadClass = classOf(tags["highway"]);
    if (!roadClass || tags["area"] == "yes" ||
        isBarred(tags, {"motorcar", "motor_vehicle", "vehicle", "access"}))
        return std::nullopt;
    RoadTraits traits{{.roadClass = *roadClass}, tags.isAny("oneway", {"-1", "reverse"})};
    Road& road = traits.road;
    road.isRoundabout = tags.isAny("junction", {"roundabout", "circular"});
    road.isOneWay = traits.isReversed || tags.isAny("oneway", {"yes", "true", "1"}) ||
                    (tags["oneway"].empty() && (road.isRoundabout || *roadClass == RoadClass::Motorway));
    const double lanes = levelsIn(tags["lanes"]).value_or(road.isMain() ? (road.isOneWay ? 1.5 : 2.4) : 0);
    road.width =
        std::clamp(lanes * kMappedLane, road.isOneWay ? kNarrowestOneWay : kNarrowestTwoWay, 6 * kMappedLane);
    road.speedLimit = speedIn(tags["maxspeed"]).value_or(0);

    constexpr int kRoundaboutRank = 40;
    const int rank = road.isRoundabout ? kRoundaboutRank
                                       : 2 + 2 * static_cast<int>(*roadClass) -
                                             (tags["highway"].ends_with("_link") ? 1 : 0) +
                                             (tags.has("priority_road") ? 16 : 0);
    road.ranks = {rank, rank};

    const bool isForCarsAlone = *roadClass == RoadClass::Motorway || tags["motorroad"] == "yes" ||
                                (tags["tunnel"] == "yes" && road.isMain() && !tags.has("sidewalk"));
    traits.isWalked = tags["foot"].empty() ? !isForCarsAlone : tags["foot"] != "no";
    road.hasPavement = {traits.isWalked && hasPavement(tags, *roadClass, "left"),
                        traits.isWalked && hasPavement(tags, *roadClass, "right")};
    return traits;
}

std::optional<PathTraits> pathTraitsOf(const Tags& tags) {
    using enum MapLine::Kind;
    std::optional<PathTraits> traits;
    if (tags.isAny("highway", {"footway", "path", "cycleway", "bridleway", "corridor"}) ||
        tags["man_made"] == "pier")
        traits = {Footpath, 2};
    else if (tags["highway"] == "steps")
        traits = {Steps, 2};
    else if (tags["highway"] == "pedestrian")
        traits = {Pedestrian, 6};
    else if (tags.isAny("highway", {"service", "track"}))
        traits = {Service, 3.5};
    else if (classOf(tags["highway"]) || tags["highway"] == "busway")
        traits = {Service, kNarrowestTwoWay};
    // A private way still leads to its own doors.
    if (traits)
        traits->isWalked = tags["foot"].empty()
                               ? tags["access"] != "no" ||
                                     classOf(tags["highway"]).value_or(RoadClass::Motorway) < RoadClass::Trunk
                               : tags["foot"] != "no";
    return traits;
}

} // namespace workaday
