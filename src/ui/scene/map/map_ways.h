// A map's roads, paths and rails as they are drawn, indexed once so that no chunk goes through them all.
#pragma once

#include "city/atlas.h"
#include "city/street_course.h"
#include "ui/scene/chunks.h"
#include "ui/scene/map/obstacles.h"

namespace workaday {

/// All of it is on the ground, or all on a bridge.
struct MapWay {
    /// None for a road.
    std::optional<MapLine::Kind> kind;
    Polyline line;
    double width = 0;
    bool isBridge = false;
    /// Of the pavement on each side.
    double verge = 0;
    /// The part that has a centre line, by distance along it. It can be empty.
    Span dashed = {};
    /// Whether it goes into a tunnel, at its first point and at its last.
    std::array<bool, 2> dives = {};

    bool isRails() const { return kind == MapLine::Kind::Railway || kind == MapLine::Kind::Tram; }
    /// To each side of its middle.
    double reach() const { return width / 2 + verge; }
};

class MapWays {
public:
    /// The straight part of a way that ends at one of its points.
    struct Piece {
        const MapWay* way = nullptr;
        std::size_t end = 0;

        Vec2 from() const { return way->line.points()[end - 1]; }
        Vec2 to() const { return way->line.points()[end]; }
    };

    /// As edits have left them. The city must have an atlas. Streams and tunnels are left out.
    explicit MapWays(const City& city);
    MapWays(const MapWays&) = delete;
    MapWays& operator=(const MapWays&) = delete;

    const std::vector<MapWay>& all() const { return ways_; }
    /// Those whose middles it holds.
    std::vector<Piece> piecesIn(const Chunk& chunk, const City& city) const;

    /// The roads, between their kerbs.
    const Obstacles& asphalt() const { return asphalt_; }
    /// All of them, with their pavements.
    const Obstacles& ground() const { return ground_; }
    const Obstacles& bridges() const { return bridges_; }

private:
    void addStreet(const StreetCourse& course, Span clear);
    void addLine(const MapLine& line, std::span<const Patch> later);

    std::vector<MapWay> ways_;
    std::vector<Piece> pieces_;
    BoxGrid grid_{200};
    Obstacles asphalt_;
    Obstacles ground_;
    Obstacles bridges_;
};

} // namespace workaday
