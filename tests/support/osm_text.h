// Small OpenStreetMap files, drawn in metres.
#pragma once

#include "base/projection.h"

#include <fmt/core.h>

#include <array>
#include <map>
#include <numbers>
#include <string>
#include <vector>

namespace workaday {

class OsmText {
public:
    using Ids = std::vector<std::int64_t>;

    explicit OsmText(GeoPoint centre = {10, 50}) : centre_(centre) {}

    /// The next object's id, and what is added for each after it.
    std::int64_t nextId = 1;
    std::int64_t idStep = 1;
    /// Written into the objects that follow, such as action="delete".
    std::string attributes;
    /// Points are turned by this many degrees anticlockwise.
    double slant = 0;
    // The parts of the file, for a test that wants to spoil or reorder them.
    std::string nodes;
    std::string ways;
    std::string relations;

    /// By the radii of WGS 84 at the centre, which is good to a few centimetres over some hundred metres.
    GeoPoint earthOf(Vec2 metres) const {
        constexpr double kRadian = 180 / std::numbers::pi;
        constexpr double kSquaredEccentricity = 0.00669438;
        const Vec2 east{std::cos(slant / kRadian), std::sin(slant / kRadian)};
        metres = east * metres.x - east.turnedRight() * metres.y;
        const double squeeze = 1 - kSquaredEccentricity * std::pow(std::sin(centre_.latitude / kRadian), 2);
        const double across = 6'378'137 / std::sqrt(squeeze);
        return {centre_.longitude + kRadian * metres.x / (across * std::cos(centre_.latitude / kRadian)),
                centre_.latitude + kRadian * metres.y * squeeze / (across * (1 - kSquaredEccentricity))};
    }

    /// Always a new one. Tags are written like "amenity=cafe|name=Corner".
    std::int64_t node(Vec2 point, const std::string& tags = {}) {
        const GeoPoint earth = earthOf(point);
        nodes += fmt::format("<node id='{}' lat='{:.7f}' lon='{:.7f}' {}>{}</node>\n", nextId, earth.latitude,
                             earth.longitude, attributes, xmlOf(tags));
        known_.try_emplace({point.x, point.y}, nextId);
        return takeId();
    }
    /// The first that was put there, or else a new one.
    std::int64_t nodeAt(Vec2 point) {
        const auto known = known_.find({point.x, point.y});
        return known == known_.end() ? node(point) : known->second;
    }

    std::int64_t wayOf(const Ids& members, const std::string& tags) {
        ways += fmt::format("<way id='{}' {}>", nextId, attributes);
        for (const std::int64_t id : members)
            ways += fmt::format("<nd ref='{}'/>", id);
        ways += xmlOf(tags) + "</way>\n";
        return takeId();
    }
    /// It shares any node that is at one of its points.
    std::int64_t way(const std::vector<Vec2>& points, const std::string& tags) {
        Ids members;
        for (const Vec2 point : points)
            members.push_back(nodeAt(point));
        return wayOf(members, tags);
    }
    std::int64_t box(Vec2 low, Vec2 high, const std::string& tags) {
        return way({low, {high.x, low.y}, high, {low.x, high.y}, low}, tags);
    }

    struct Member {
        std::string type;
        std::int64_t id = 0;
        std::string role;
    };
    std::int64_t relation(const std::vector<Member>& members, const std::string& tags) {
        relations += fmt::format("<relation id='{}' {}>", nextId, attributes);
        for (const auto& [type, id, role] : members)
            relations += fmt::format("<member type='{}' ref='{}' role='{}'/>", type, id, role);
        relations += xmlOf(tags) + "</relation>\n";
        return takeId();
    }

    /// Streets 100 m apart, from 0,0 to the north-east: "Row 0" runs east and "Column 0" north. Each block
    /// has ten buildings along its southern and northern sides, 15 m in from the streets' middles, and is
    /// empty between.
    void addTown(int blocks) {
        constexpr std::array kUses{"building=house",
                                   "building=apartments|building:levels=4",
                                   "building=office|height=20",
                                   "building=house",
                                   "building=yes|amenity=cafe|name=Corner Café",
                                   "building=house",
                                   "building=yes|amenity=pub|name=The Anchor"};
        for (int line = 0; line <= blocks; ++line) {
            std::vector<Vec2> row;
            std::vector<Vec2> column;
            for (int stop = 0; stop <= blocks; ++stop) {
                row.push_back({100.0 * stop, 100.0 * line});
                column.push_back({100.0 * line, 100.0 * stop});
            }
            way(row,
                fmt::format("highway={}|name=Row {}", line % 4 == 1 ? "secondary" : "residential", line));
            way(column, fmt::format("highway=residential|name=Column {}", line));
        }
        for (int lot = 0; lot < 10 * blocks * blocks; ++lot) {
            const int column = lot / 10 % blocks;
            const int row = lot / 10 / blocks;
            const Vec2 low{100.0 * column + 16 + 14 * (lot % 5), 100.0 * row + (lot % 10 < 5 ? 15 : 73)};
            box(low, low + Vec2{11, 12}, kUses[lot % kUses.size()]);
        }
    }

    std::string text() const { return wrapped(nodes + ways + relations); }
    static std::string wrapped(const std::string& objects) {
        return "<?xml version='1.0' encoding='UTF-8'?>\n<osm version='0.6'>\n" + objects + "</osm>\n";
    }

private:
    std::int64_t takeId() { return (nextId += idStep) - idStep; }

    static std::string xmlOf(std::string_view tags) {
        std::string xml;
        while (!tags.empty()) {
            const std::string_view tag = tags.substr(0, tags.find('|'));
            tags.remove_prefix(std::min(tags.size(), tag.size() + 1));
            xml += fmt::format("<tag k='{}' v='", tag.substr(0, tag.find('=')));
            for (const char letter : tag.substr(tag.find('=') + 1))
                xml += letter == '\'' || letter == '<' || letter == '&' ? fmt::format("&#{};", int{letter})
                                                                        : std::string(1, letter);
            xml += "'/>";
        }
        return xml;
    }

    GeoPoint centre_;
    std::map<std::pair<double, double>, std::int64_t> known_;
};

} // namespace workaday
