#include "citygen/map/sheet.h"

#include "base/phrase.h"
#include "base/shaping.h"
#include "base/threads.h"

#include <map>

namespace workaday {
namespace {

/// Round the buildings, in metres.
constexpr double kMargin = 60;
/// Stated bounds that are this many times the buildings' area are taken to be wrong, or mostly empty.
constexpr double kMostRoom = 3;
/// Far more than the densest city has on the largest map.
constexpr double kMostHighwayKilometres = 200'000;

/// The shares of the way between which a line is within the area (Liang and Barsky). The first is the greater
/// if it never is.
std::pair<double, double> sharesWithin(Vec2 from, Vec2 to, const Rect& area) {
    std::pair shares{0.0, 1.0};
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double step = to.*axis - from.*axis;
        if (step == 0 && (from.*axis < area.low.*axis || from.*axis > area.high.*axis))
            return {1, 0};
        if (step == 0)
            continue;
        const auto [first, last] =
            std::minmax({(area.low.*axis - from.*axis) / step, (area.high.*axis - from.*axis) / step});
        shares = {std::max(shares.first, first), std::min(shares.second, last)};
    }
    return shares;
}

double kilometresOfHighwayOn(const Sheet& sheet) {
    double metres = 0;
    for (const Extract::Way& way : sheet.extract.ways)
        if (way.tags.has("highway"))
            for (const WayPart& part : sheet.partsWithin(way))
                for (std::size_t index = 1; index < part.nodes.size(); ++index)
                    metres += (part.nodes[index].point - part.nodes[index - 1].point).length();
    return metres / 1000;
}

/// Mending an outline costs time and memory for each two of its sides that meet. In a true one, few even come
/// near each other.
bool isPastMending(const std::vector<Ring>& rings) {
    std::vector<Rect> sides;
    for (const Ring& ring : rings)
        for (std::size_t index = 0; index < ring.size(); ++index)
            sides.push_back(Rect::spanning(ring[index], ring[(index + 1) % ring.size()]).grown(0.001));
    std::ranges::sort(sides, {}, [](const Rect& side) { return side.low.x; });
    std::size_t pairsLeft = 10'000 + 20 * sides.size();
    for (auto one = sides.begin(); one != sides.end(); ++one)
        for (auto other = one + 1; other != sides.end() && other->low.x <= one->high.x; ++other)
            if (one->overlaps(*other) && --pairsLeft == 0)
                return true;
    return false;
}

} // namespace

std::vector<Vec2> WayPart::points() const {
    std::vector<Vec2> all;
    for (const SheetNode& node : nodes)
        if (all.empty() || all.back() != node.point)
            all.push_back(node.point);
    return all;
}

Sheet::Sheet(const Extract& source, const std::string& path, const GeoBox& crop)
    : extract(source), crop_(crop), points_(source.positions.size()) {
    GeoBox cover = findCover(path);
    const auto areaOf = [](const GeoBox& box) { return box.size().x * box.size().y; };
    if (const std::optional<GeoBox> stated =
            extract.statedBounds ? extract.statedBounds->sharedWith(crop) : std::nullopt) {
        GeoBox both = cover;
        both.include(stated->southWest);
        both.include(stated->northEast);
        cover = areaOf(both) < kMostRoom * std::max(areaOf(cover), 500.0 * 500.0) ? both : cover;
    }
    origin_ = cover.centre();
    const Projection projection(origin_);
    Vec2 reach;
    for (const GeoPoint corner : {cover.southWest, cover.northEast}) {
        const Vec2 point = projection.groundOf(corner);
        reach = {std::max(reach.x, std::abs(point.x)), std::max(reach.y, std::abs(point.y))};
    }
    bounds_ = Rect{-reach, reach}.grown(kMargin);
    shareOutStretches(points_.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            // The projection holds only near its meridian. What is far off need only lie in the right
            // direction.
            constexpr double kFarOff = 20;
            GeoPoint point = extract.positions[index].point();
            point.longitude =
                std::clamp(point.longitude, origin_.longitude - kFarOff, origin_.longitude + kFarOff);
            points_[index] = projection.groundOf(point);
        }
    });
    if (crop == GeoBox())
        takeInDetours();
    if (const double length = std::ceil(kilometresOfHighwayOn(*this)); length > kMostHighwayKilometres)
        throw MapTooLarge(path,
                          say("the map has {:.0f} km of streets and paths, and the limit is {:.0f} km",
                              length, kMostHighwayKilometres),
                          cover);
}

/// A way that leaves the bounds for a little and comes back may be all that joins two parts of a town.
void Sheet::takeInDetours() {
    constexpr double kLongestDetour = 400;
    const Rect inner = bounds_;
    const auto isInside = [&](Vec2 point) { return inner.contains(point); };
    for (const Extract::Way& way : extract.ways) {
        for (const WayPart& part : way.tags.has("highway") ? partsOf(way) : std::vector<WayPart>()) {
            std::vector<Vec2> points = part.points();
            while (!points.empty() && !isInside(points.back()))
                points.pop_back();
            points.erase(points.begin(), std::ranges::find_if(points, isInside));
            for (const Vec2 point : points) {
                const Vec2 reach{std::max(bounds_.high.x, std::abs(point.x) + 10),
                                 std::max(bounds_.high.y, std::abs(point.y) + 10)};
                if (!isInside(point) && inner.grown(kLongestDetour).contains(point))
                    bounds_ = {-reach, reach};
            }
        }
    }
}

GeoBox Sheet::findCover(const std::string& path) const {
    std::optional<GeoBox> cover;
    std::size_t buildings = 0;
    const auto include = [&](const Extract::Way& way) {
        for (const OsmId node : way.nodes) {
            if (const Extract::Position* position = findById(extract.positions, node)) {
                cover = cover.value_or(GeoBox{position->point(), position->point()});
                cover->include(position->point());
            }
        }
    };
    for (const Extract::Way& way : extract.ways) {
        if (way.tags.has("building") && isInCrop(way)) {
            include(way);
            ++buildings;
        }
    }
    for (const Extract::Relation& relation : extract.relations)
        if (relation.tags.has("building") && isInCrop(relation))
            for (const Extract::Way* way : waysOf(relation))
                include(*way);
    if (!cover)
        throw InputError(
            crop_ == GeoBox()
                ? say("{}: the map has no buildings", path)
                : say("{}: the map has no buildings within the crop; widen city.longitudes and city.latitudes",
                      path));
    checkSize(path, *cover);
    if (buildings > kMostMapBuildings)
        throw MapTooLarge(
            path, say("the map has {} buildings, and the limit is {}", buildings, kMostMapBuildings), *cover);
    return *cover;
}

bool Sheet::isInCrop(const Extract::Way& way) const {
    for (const OsmId node : way.nodes)
        if (const Extract::Position* position = findById(extract.positions, node))
            return crop_.contains(position->point());
    return crop_ == GeoBox();
}

bool Sheet::isInCrop(const Extract::Relation& relation) const {
    const std::vector<const Extract::Way*> ways = waysOf(relation);
    return ways.empty() ? crop_ == GeoBox() : isInCrop(*ways.front());
}

std::optional<Vec2> Sheet::pointOf(OsmId node) const {
    const Extract::Position* position = findById(extract.positions, node);
    return position ? std::optional(points_[static_cast<std::size_t>(position - extract.positions.data())])
                    : std::nullopt;
}

const Tags& Sheet::tagsOf(OsmId node) const {
    static const Tags none;
    const Extract::Node* tagged = findById(extract.nodes, node);
    return tagged ? tagged->tags : none;
}

bool Sheet::hasGap(const Extract::Way& way) const {
    return std::ranges::any_of(way.nodes, [&](OsmId node) { return !findById(extract.positions, node); });
}

std::vector<WayPart> Sheet::partsOf(const Extract::Way& way) const {
    std::vector<WayPart> parts(1);
    for (const OsmId node : way.nodes) {
        if (const std::optional<Vec2> point = pointOf(node)) {
            parts.back().nodes.push_back({node, *point});
        } else {
            parts.back().isCut[1] = true;
            parts.push_back({{}, {true, false}});
        }
    }
    std::erase_if(parts, [](const WayPart& part) { return part.nodes.size() < 2; });
    return parts;
}

std::vector<WayPart> Sheet::partsWithin(const Extract::Way& way) const {
    std::vector<WayPart> parts;
    for (const WayPart& whole : partsOf(way)) {
        bool isOpen = false;
        for (std::size_t index = 1; index < whole.nodes.size(); ++index) {
            const SheetNode& from = whole.nodes[index - 1];
            const SheetNode& to = whole.nodes[index];
            const auto [first, last] = sharesWithin(from.point, to.point, bounds_);
            if (first >= last) {
                isOpen = false;
                continue;
            }
            if (!isOpen)
                parts.push_back({{first == 0 ? from : SheetNode{{}, lerp(from.point, to.point, first)}},
                                 {index > 1 || first > 0 || whole.isCut[0]}});
            isOpen = last == 1;
            parts.back().nodes.push_back(isOpen ? to : SheetNode{{}, lerp(from.point, to.point, last)});
            parts.back().isCut[1] = !isOpen || index + 1 < whole.nodes.size() || whole.isCut[1];
        }
    }
    return parts;
}

Sheet::Outline Sheet::outlineOf(const std::vector<const Extract::Way*>& ways) const {
    Strokes lines;
    for (const Extract::Way* way : ways)
        for (const WayPart& part : partsOf(*way))
            lines.push_back(part.points());
    std::vector<Ring> rings;
    Outline outline;
    for (Ring& ring : chained(std::move(lines), false)) {
        if (ring.size() < 4 || ring.front() != ring.back())
            continue;
        ring.pop_back();
        outline.wasMended = outline.wasMended || !isSimple(ring);
        rings.push_back(std::move(ring));
    }
    if ((outline.wasMended || rings.size() > 1) && isPastMending(rings))
        return {};
    if (!rings.empty())
        outline.shape = enclosedBy(rings);
    return outline;
}

std::vector<const Extract::Way*> Sheet::waysOf(const Extract::Relation& relation) const {
    std::vector<const Extract::Way*> ways;
    for (const Extract::Member& member : relation.members)
        if (member.type == Extract::Member::Type::Way && member.role != "part")
            if (const Extract::Way* way = findById(extract.ways, member.id);
                way && std::ranges::count(ways, way) == 0)
                ways.push_back(way);
    return ways;
}

Strokes chained(Strokes lines, bool areDirected) {
    if (lines.size() < 2)
        return lines;
    const auto keyOf = [](Vec2 point) { return std::pair(point.x, point.y); };
    std::multimap<std::pair<double, double>, std::size_t> ends;
    for (std::size_t index = 0; index < lines.size(); ++index)
        for (const Vec2 end : {lines[index].front(), lines[index].back()})
            if (lines[index].front() != lines[index].back())
                ends.emplace(keyOf(end), index);
    Strokes chains;
    for (std::vector<Vec2>& line : lines) {
        std::vector<Vec2> chain = std::exchange(line, {});
        // It grows at its end, is turned round, grows again, and is turned back.
        for (const bool isTurned : {false, true}) {
            while (!chain.empty() && chain.front() != chain.back()) {
                const auto [first, last] = ends.equal_range(keyOf(chain.back()));
                const auto next = std::find_if(first, last, [&](const auto& end) {
                    const std::vector<Vec2>& other = lines[end.second];
                    return !other.empty() &&
                           (!areDirected || (isTurned ? other.back() : other.front()) == chain.back());
                });
                if (next == last)
                    break;
                std::vector<Vec2> more = std::exchange(lines[next->second], {});
                if (more.front() != chain.back())
                    std::ranges::reverse(more);
                chain.insert(chain.end(), more.begin() + 1, more.end());
            }
            std::ranges::reverse(chain);
        }
        if (!chain.empty())
            chains.push_back(std::move(chain));
    }
    return chains;
}

} // namespace workaday
