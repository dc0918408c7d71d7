#include "ui/scene/map/map_ground.h"

#include "ui/scene/ground/alterations.h"
#include "ui/scene/map/layers.h"
#include "ui/scene/map/map_markings.h"

namespace workaday {
namespace {

using namespace ground;

constexpr Finish kDrive = finishOf(0x85868a, Plain, 0.05F);
constexpr Finish kBallast = finishOf(0x8b8074, Plain, 0.12F);
constexpr Finish kTreads = finishOf(0x8f8b84, Stripes, 0);
constexpr Finish kStone = finishOf(0xcfcabf, Plain, 0);
constexpr Finish kGloom = finishOf(0x2c363e, Plain, 0);

// In metres.
constexpr double kKerbWidth = 0.22;
constexpr double kGauge = 1.44;
constexpr double kTread = 0.6;
constexpr double kParapetWidth = 0.5;
constexpr double kParapetHeight = 1;

/// Lays the pieces of ways.
class Paver {
public:
    Paver(Mesh& mesh, const MapWays& ways, Detail detail) : mesh_(mesh), ways_(ways), detail_(detail) {}

    void lay(const MapWays::Piece& piece) {
        piece_ = piece;
        const MapWay& way = *piece.way;
        if (way.kind && detail_ == Detail::Rough && !way.isRails())
            return;
        if (way.kind)
            layLine(*way.kind);
        else
            layRoad();
        if (!way.isBridge)
            return;
        spread(2 * (way.reach() + kParapetWidth), inLayer(Layer::Parapet, kStone), false);
        spread(2 * way.reach() + 5 * kParapetWidth, inLayer(Layer::Shade, kGloom), false);
        if (detail_ == Detail::Full)
            for (const double side : {-1, 1})
                addParapet(side * (way.reach() + kParapetWidth / 2));
    }

private:
    Layer either(Layer onGround, Layer onBridge) const { return piece_.way->isBridge ? onBridge : onGround; }

    /// Round ends join it to whatever it meets at any angle.
    void spread(double width, const Finish& finish, bool hasRoundEnds = true) {
        const auto& [way, end] = piece_;
        const std::vector<Vec2>& points = way->line.points();
        addStrip(mesh_, piece_.from(), piece_.to(), width, finish);
        if (detail_ == Detail::Rough || (detail_ == Detail::Plain && way->kind))
            return;
        if (end + 1 < points.size())
            addBend(mesh_, piece_.from(), piece_.to(), points[end + 1], width, finish);
        if (hasRoundEnds && end == 1 && !way->dives[0])
            addDisc(mesh_, piece_.from(), width / 2, finish);
        if (hasRoundEnds && end + 1 == points.size() && !way->dives[1])
            addDisc(mesh_, piece_.to(), width / 2, finish);
    }

    void layRoad() {
        const MapWay& way = *piece_.way;
        spread(way.width, inLayer(either(Layer::Asphalt, Layer::HighAsphalt), kAsphalt));
        if (detail_ == Detail::Full && !way.isBridge)
            spread(way.width + 2 * kKerbWidth, inLayer(Layer::Kerb, kKerb));
        if (detail_ != Detail::Rough)
            spread(2 * way.reach(), inLayer(either(Layer::Pavement, Layer::Deck), kPavement), !way.isBridge);
        if (way.dives[0] && piece_.end == 1)
            addTunnelMouth(piece_.from(), piece_.to());
        if (way.dives[1] && piece_.end + 1 == way.line.points().size())
            addTunnelMouth(piece_.to(), piece_.from());
    }

    void addTunnelMouth(Vec2 mouth, Vec2 outside) {
        const Vec2 out = (outside - mouth).unit();
        addStrip(mesh_, mouth, mouth + out * 3, piece_.way->width, inLayer(Layer::Shade, kGloom));
        addStrip(mesh_, mouth - out, mouth, piece_.way->width + 1, inLayer(Layer::Parapet, kStone));
    }

    void layLine(MapLine::Kind kind) {
        const double width = piece_.way->width;
        const bool hasRoundEnds = !piece_.way->isBridge;
        switch (kind) {
        case MapLine::Kind::Stream: return;
        case MapLine::Kind::Footpath:
        case MapLine::Kind::Pedestrian:
            return spread(width, inLayer(either(Layer::Pavement, Layer::Deck), kPavement), hasRoundEnds);
        case MapLine::Kind::Steps:
            return addStrip(mesh_, piece_.from(), piece_.to(), width,
                            inLayer(either(Layer::Steps, Layer::HighAsphalt), kTreads),
                            {0, static_cast<float>((piece_.to() - piece_.from()).length() / kTread)});
        case MapLine::Kind::Service:
            return spread(width, inLayer(either(Layer::Service, Layer::HighAsphalt), kDrive), hasRoundEnds);
        case MapLine::Kind::Railway:
            spread(width + 0.8, inLayer(either(Layer::Ballast, Layer::Deck), kBallast), false);
            return layRails(0x4a4440);
        case MapLine::Kind::Tram:
            spread(width, inLayer(either(Layer::Asphalt, Layer::HighAsphalt), kAsphalt), false);
            return layRails(0x93969c);
        }
    }

    void layRails(QRgb colour) {
        if (detail_ != Detail::Full)
            return;
        const Vec2 half = (piece_.to() - piece_.from()).unit().turnedRight() * (kGauge / 2);
        for (const Vec2 aside : {half, -half})
            addStrip(mesh_, piece_.from() + aside, piece_.to() + aside, 0.16,
                     inLayer(either(Layer::Rails, Layer::HighLines), finishOf(colour, Plain, 0)));
    }

    /// The ground is flat, so it has a gap for each way that passes under the bridge or runs beside it.
    void addParapet(double aside) {
        constexpr double kPanel = 3;
        const Vec2 right = (piece_.to() - piece_.from()).unit().turnedRight();
        const int panels = 1 + static_cast<int>((piece_.to() - piece_.from()).length() / kPanel);
        const auto pointAt = [&](double panel) {
            return lerp(piece_.from(), piece_.to(), panel / panels) + right * aside;
        };
        const Vec2 half = right * (kParapetWidth / 3);
        for (int panel = 0; panel < panels; ++panel) {
            if (ways_.ground().touch(pointAt(panel + 0.5)))
                continue;
            const std::array corners{pointAt(panel) + half, pointAt(panel + 1) + half,
                                     pointAt(panel + 1) - half, pointAt(panel) - half};
            for (std::size_t side = 0; side < corners.size(); ++side)
                mesh_.addWall(corners[side], corners[(side + 1) % corners.size()], 0, kParapetHeight, kStone);
            mesh_.addQuad({lift(corners[0], kParapetHeight), lift(corners[1], kParapetHeight),
                           lift(corners[2], kParapetHeight), lift(corners[3], kParapetHeight)},
                          kStone);
        }
    }

    Mesh& mesh_;
    const MapWays& ways_;
    Detail detail_;
    MapWays::Piece piece_;
};

/// Wherever a vehicle can turn there is asphalt, which rounds the corners and makes room at dead ends.
void paveTurns(Mesh& mesh, const City& city, const Chunk& chunk) {
    const Roads& roads = city.roads;
    for (const LaidTurn& turn : roads.turns) {
        const Lane& from = roads.lanes[turn.from];
        const Lane& to = roads.lanes[turn.to];
        if (!chunk.holds(from.end, city) || from.use == LaneUse::Gone || to.use == LaneUse::Gone ||
            roads.junctions[from.to].level != 0 || from.levelAt(from.length()) != 0 || to.levelAt(0) != 0)
            continue;
        std::vector<Vec2> points{from.end};
        points.insert(points.end(), turn.bends.begin(), turn.bends.end());
        points.push_back(to.start);
        addBand(mesh, simplified(points, 0.1), kWidestVehicle + 0.3, inLayer(Layer::Asphalt, kAsphalt));
    }
}

/// New parks, and what is left where streets, paths and buildings were.
void addPlots(Mesh& mesh, const Cities& cities, const Chunk& chunk, const Alterations& alterations) {
    const City& site = *cities.site;
    for (const Rect& park : alterations.newParks())
        if (chunk.holds(park.centre(), site))
            mesh.addFloor(park, 0, inLayer(Layer::NewLawn, kLawn));
    for (const Patch& patch : cities.now->works.patches)
        if (patch.kind == Patch::Kind::Grass && chunk.holds(lerp(patch.from, patch.to, 0.5), site)) {
            addStrip(mesh, patch.from, patch.to, patch.width, inLayer(Layer::NewLawn, kLawn));
            for (const Vec2 end : {patch.from, patch.to})
                addDisc(mesh, end, patch.width / 2, inLayer(Layer::NewLawn, kLawn));
        }
    for (const BuildingId id : site.buildings.ids())
        if (const Building& building = cities.now->buildings[id];
            (building.isGone || building.footprint != site.buildings[id].footprint) &&
            chunk.holds(site.buildings[id].footprint.centre(), site))
            for (const Polygon& plot : footprintOf(site, id))
                addArea(mesh, plot, inLayer(Layer::Earth, finishOf(0x9a8466, Plain, 0.2F)));
}

} // namespace

Mesh mapGroundMesh(const Cities& cities, const Chunk& chunk, const MapWays& ways,
                   const Alterations& alterations) {
    Mesh mesh;
    const std::vector<MapWays::Piece> pieces = ways.piecesIn(chunk, *cities.now);
    if (chunk.detail == Detail::Full) {
        addMapMarkings(mesh, *cities.now, chunk, ways, pieces);
        paveTurns(mesh, *cities.now, chunk);
    }
    Paver paver(mesh, ways, chunk.detail);
    for (const MapWays::Piece& piece : pieces)
        paver.lay(piece);
    addPlots(mesh, cities, chunk, alterations);
    return mesh;
}

} // namespace workaday
