#include "ui/scene/map/map_buildings.h"

#include "base/dice.h"
#include "base/shaping.h"
#include "ui/scene/map/roofs.h"
#include "ui/scene/map/solids.h"

#include <map>

namespace workaday {
namespace {

// Paler than a generated city's, since whole streets of them stand wall to wall.
constexpr std::array<QRgb, 12> kPlaster{0xeee0c0, 0xe8c88e, 0xe0a57e, 0xc98268, 0xb4c7ac, 0xf3efe6,
                                        0xb7c5cf, 0xe9c4ae, 0xd2b48e, 0xeedb9c, 0xe6ddd0, 0xdcd2bc};
constexpr std::array<QRgb, 6> kStoneWalls{0xdccdb0, 0xcbb08a, 0xdcdcd8, 0xb98f74, 0xe6ddd0, 0xc4c0b8};
constexpr std::array<QRgb, 4> kMetal{0x5b8fc7, 0x3d659a, 0x8fb4d6, 0x5f98a8};
constexpr std::array<QRgb, 8> kTiles{0xa8553e, 0xb9684a, 0x94503e, 0xb0603f,
                                     0x6c7585, 0x5e6472, 0x8f705a, 0xa86a52};
constexpr std::array<QRgb, 8> kFlatRoofs{0x7f8187, 0x8c857c, 0x6a7078, 0x747a84,
                                         0x5f646c, 0x6f8c82, 0x85705f, 0x908e8a};
constexpr std::array<QRgb, 6> kAwnings{0xc9412f, 0x2f8f6b, 0xe3a52c, 0x2f6fb0, 0xa23d6b, 0xdd6b2c};
constexpr std::array<QRgb, 4> kDoors{0x2f4858, 0x7a2e2a, 0x31573f, 0x4a3528};
constexpr QRgb kDull = 0x9c9c9e;
constexpr QRgb kTrim = 0xf4f1ea;

// In metres, and square metres.
constexpr double kLobbyHeight = 3.8;
constexpr double kHighestPitched = 24;
constexpr double kLeastTower = 34;
constexpr double kLargestShed = 45;

/// A box that faces along an axis is built as in a generated city.
bool isBox(BuildingId id, const City& city) {
    const Place& place = city.places[city.buildings[id].place];
    return place.tower || (place.facing.x * place.facing.y == 0 && !structureOf(city, id));
}

class Mason {
public:
    /// The places are all that it holds.
    Mason(Mesh& mesh, const City& city, BuildingId id, std::vector<PlaceId> places, Detail detail)
        : mesh_(mesh), city_(city), building_(city.buildings[id]), id_(id), places_(std::move(places)),
          detail_(detail), footprint_(footprintOf(city, id)),
          dice_(0, Purpose("looks on maps"), id.index(), city.places[building_.place].kind.index()),
          isCutOff_(std::ranges::none_of(places_, [&](PlaceId own) { return city.places[own].isInUse(); })) {}

    void build(const std::vector<BuildingPart>& parts) {
        chooseLook(parts.size() == 1 && parts.front().base == 0);
        // Walls and roofs that a map puts in one plane, as of overlapping parts, would flicker.
        for (std::size_t rank = id_.index(); const BuildingPart& part : parts)
            addPart(part, 0.012 * static_cast<double>(rank++ % 9));
        if (detail_ != Detail::Full || isCutOff_ || std::ranges::count(parts, 0.0, &BuildingPart::base) == 0)
            return;
        for (const PlaceId place : places_)
            addDoor(city_.places[place], place != building_.place || building_.form == PlaceForm::Shop);
    }

private:
    Finish finish(QRgb colour, Facade facade = Blank, float shine = 0) const {
        return {colour, {static_cast<float>(id_.index()), static_cast<float>(facade)}, shine};
    }

    void chooseLook(bool isSimple) {
        const double area = areaOf(footprint_);
        const PlaceForm form = building_.form;
        const bool isTower = building_.height > kLeastTower;
        const bool isGlass = dice_.chance(isTower ? 0.5 : form == PlaceForm::Tower ? 0.12 : 0);
        const bool isModern = isGlass || isTower || form == PlaceForm::CarPark ||
                              dice_.chance(form == PlaceForm::Tower                 ? 0.5
                                           : form == PlaceForm::House || area < 900 ? 0
                                                                                    : 0.6);
        walls_ = isGlass                               ? dice_.oneOf(kMetal)
                 : isModern || form == PlaceForm::Hall ? dice_.oneOf(kStoneWalls)
                                                       : dice_.oneOf(kPlaster);
        facade_ = area < kLargestShed && form == PlaceForm::Hall ? Blank
                  : isGlass                                      ? CurtainWall
                  : isModern                                     ? Ribbons
                                                                 : Sashes;
        hasShops_ = form == PlaceForm::Shop || places_.size() > 1 || isTower;
        isPitched_ = isSimple && !isModern && !isCutOff_ && building_.height <= kHighestPitched &&
                     area > 20 && dice_.chance(building_.height < 13 ? 0.92 : 0.7);
        roof_ = isPitched_ ? dice_.oneOf(kTiles) : dice_.oneOf(kFlatRoofs);
        if (isCutOff_)
            walls_ = roof_ = kDull;
    }

    /// With a whole number of bays and storeys, so that no window is cut.
    void addStoreys(const Polygon& plan, double bottom, double top, Facade facade) {
        const double bay = facade == Shopfront ? 3.4 : 2.8;
        const auto storeys = static_cast<float>(std::round((top - bottom) / kStoreyHeight));
        int side = 0;
        forEachSide(plan, [&](Vec2 from, Vec2 to) {
            const auto bays = static_cast<float>(std::min(49.0, std::round((to - from).length() / bay)));
            const QVector2D first(static_cast<float>(side++ % 16 * 50),
                                  std::floor(static_cast<float>(bottom)));
            mesh_.addWall(from, to, bottom, top, finish(walls_, bays * storeys > 0 ? facade : Blank), first,
                          first + QVector2D(bays, storeys));
        });
    }

    void addPart(const BuildingPart& part, double nudge) {
        const double top = part.top + nudge;
        if (detail_ == Detail::Rough && top < kHighestPitched)
            return addLid(mesh_, part.plan, top, finish(roof_));
        const Polygon plan = inset(straightened(part.plan, 0.05), -nudge);
        const bool hasLobby = hasShops_ && part.base == 0 && top > kLobbyHeight + 2.5;
        if (hasLobby)
            addStoreys(plan, 0, kLobbyHeight, Shopfront);
        addStoreys(plan, hasLobby ? kLobbyHeight : part.base, top,
                   hasShops_ && !hasLobby && part.base == 0 ? Shopfront : facade_);
        if (part.base > 0)
            addUnderside(part);
        if (isPitched_)
            return addEavesAndRoof(part.plan, top);
        addLid(mesh_, part.plan, top, finish(roof_));
        if (detail_ == Detail::Full || isCutOff_)
            addRim(plan, top);
        if (detail_ == Detail::Full && !isCutOff_ && part.plan.area() > 120)
            addRoofPlant(part.plan, top);
    }

    void addUnderside(const BuildingPart& part) {
        const std::vector<Vec2> corners = trianglesOf(part.plan);
        for (std::size_t first = 0; first < corners.size(); first += 3)
            mesh_.addTriangle(lift(corners[first + 2], part.base), lift(corners[first + 1], part.base),
                              lift(corners[first], part.base), finish(walls_));
    }

    void addEavesAndRoof(const Polygon& plan, double top) {
        const Polygon eaves = inset(straightened(plan, 0.25), -0.3);
        addPitchedRoof(mesh_, eaves, top, finish(roof_));
        if (detail_ == Detail::Full)
            forEachSide(eaves, [&](Vec2 a, Vec2 b) { mesh_.addWall(a, b, top - 0.3, top, finish(kTrim)); });
    }

    /// A parapet, which slopes down to the roof inside.
    void addRim(const Polygon& plan, double top) {
        const Finish look = isCutOff_ ? finish(kUnreachableRim, Blank, 1) : finish(walls_);
        const Polygon inner = inset(plan, isCutOff_ ? 0.7 : 0.55);
        for (std::size_t ring = 0; ring < plan.rings.size(); ++ring) {
            const Ring& outside = plan.rings[ring];
            for (std::size_t index = 0; index < outside.size(); ++index) {
                const std::size_t next = (index + 1) % outside.size();
                mesh_.addWall(outside[index], outside[next], top, top + 0.45, look);
                mesh_.addQuad({lift(outside[index], top + 0.45), lift(outside[next], top + 0.45),
                               lift(inner.rings[ring][next], top), lift(inner.rings[ring][index], top)},
                              look);
            }
        }
    }

    /// Square to the nearest wall.
    void addRoofPlant(const Polygon& plan, double top) {
        constexpr double kRoofForOne = 350;
        const Shape roof{plan};
        for (int left = std::min(12, 2 + static_cast<int>(plan.area() / kRoofForOne)); left > 0; --left) {
            const double east = dice_.between(0.1, 0.9);
            const Vec2 middle = plan.bounds().at(east, dice_.between(0.1, 0.9));
            const auto [wall, out] = nearestWall(roof, middle);
            const double size = std::min(dice_.between(1, 2.6), (wall - middle).length() / 2.5);
            if (size < 0.9 || !plan.contains(middle))
                continue;
            const Vec2 deep = out * size;
            const Vec2 wide = out.turnedRight() * (1.5 * size);
            const Polygon box{
                {{middle - wide - deep, middle + wide - deep, middle + wide + deep, middle - wide + deep}}};
            const Finish metal = finish(0xbcbec1);
            forEachSide(box, [&](Vec2 a, Vec2 b) { mesh_.addWall(a, b, top, top + size, metal); });
            addLid(mesh_, box, top + size, metal);
        }
    }

    /// In the wall nearest to where its visitors leave the pavement, if that wall has room.
    void addDoor(const Place& place, bool hasAwning) {
        const auto [middle, out] = nearestWall(footprint_, city_.walks.nodes[place.door]);
        const Vec2 right = -out.turnedRight();
        const auto fits = [&, at = middle - out * 0.2](double half) {
            return contains(footprint_, at + right * half) && contains(footprint_, at - right * half);
        };
        if (!place.isInUse() || !fits(0.8) ||
            std::ranges::any_of(doors_, [at = middle](Vec2 other) { return (other - at).length() < 4; }))
            return;
        doors_.push_back(middle);
        const auto addLeaf = [&, at = middle, outward = out](double half, double proud, double top,
                                                             QRgb colour) {
            mesh_.addWall(at - right * half + outward * proud, at + right * half + outward * proud, 0,
                          std::min(top, building_.height), finish(colour));
        };
        addLeaf(0.8, 0.16, 2.6, kTrim);
        addLeaf(0.6, 0.2, 2.4, dice_.oneOf(kDoors));
        if (!hasAwning || building_.height < 3.3 || !fits(1.9))
            return;
        constexpr int kStripes = 5;
        const QRgb accent = kAwnings[place.kind.index() % kAwnings.size()];
        for (int stripe = 0; stripe < kStripes; ++stripe) {
            const Vec2 from = middle + right * (3.8 * stripe / kStripes - 1.9);
            const Vec2 to = from + right * (3.8 / kStripes);
            const Finish cloth = finish(stripe % 2 == 0 ? accent : kTrim, Blank, 0.7F);
            mesh_.addQuad({lift(from + out, 2.85), lift(to + out, 2.85), lift(to, 3.25), lift(from, 3.25)},
                          cloth);
            mesh_.addWall(from + out, to + out, 2.65, 2.85, cloth);
        }
    }

    Mesh& mesh_;
    const City& city_;
    const Building& building_;
    BuildingId id_;
    std::vector<PlaceId> places_;
    Detail detail_;
    Shape footprint_;
    Dice dice_;
    bool isCutOff_;
    QRgb walls_ = 0;
    QRgb roof_ = 0;
    Facade facade_ = Blank;
    bool hasShops_ = false;
    bool isPitched_ = false;
    std::vector<Vec2> doors_;
};

} // namespace

Mesh mapBuildingMesh(const City& city, const Chunk& chunk, const City& site, const KindLooks& looks) {
    std::map<BuildingId, std::vector<PlaceId>> held;
    for (const PlaceId id : city.places.ids())
        if (const Place& place = city.places[id];
            place.building && !place.isGone() && !city.buildings[place.building].isGone &&
            chunk.holds(city.buildings[place.building].footprint.centre(), city))
            held[place.building].push_back(id);
    Mesh mesh;
    Mesh leftOut = Mesh::discarding();
    BuildingShapes shapes{mesh, chunk.detail == Detail::Full ? mesh : leftOut, {}};
    for (auto& [id, places] : held) {
        if (isBox(id, city))
            addBoxBuilding(shapes, city, id, looks.of(city.places[city.buildings[id].place].kind));
        else
            Mason(mesh, city, id, std::move(places), chunk.detail).build(partsOf(id, city, site));
    }
    return mesh;
}

std::vector<Mass> mapMassesIn(const Rect& area, const City& city, const City& site) {
    Mesh leftOut = Mesh::discarding();
    BuildingShapes shapes{leftOut, leftOut, {}};
    for (const BuildingId id : city.buildings.ids()) {
        if (city.buildings[id].isGone || !area.overlaps(city.buildings[id].footprint))
            continue;
        if (isBox(id, city))
            addBoxBuilding(shapes, city, id, {});
        else
            for (BuildingPart& part : partsOf(id, city, site))
                shapes.masses.push_back({part.plan.bounds(), part.top, std::move(part.plan)});
    }
    return std::move(shapes.masses);
}

} // namespace workaday
