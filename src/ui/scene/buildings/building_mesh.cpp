#include "ui/scene/buildings/building_mesh.h"

#include "base/dice.h"
#include "ui/scene/buildings/building_site.h"
#include "ui/scene/buildings/civic_mesh.h"
#include "ui/scene/buildings/tower_mesh.h"
#include "ui/scene/fair/ride_mesh.h"
#include "ui/scene/fair/stall_mesh.h"

#include <map>
#include <set>

namespace workaday {
namespace {

constexpr std::array<QRgb, 10> kHouseWalls{0xeee0c0, 0xe8c07e, 0xe08c5e, 0xc05a44, 0x9fc2a2,
                                           0xf3efe6, 0xa8bccb, 0xe9b8a0, 0xc8a27a, 0xeed27f};
constexpr std::array<QRgb, 6> kTiles{0xa8503a, 0xb9684a, 0x8a4436, 0x667084, 0x555c6c, 0x8a6a52};
constexpr std::array<QRgb, 5> kDoors{0x2f4858, 0x7a2e2a, 0x31573f, 0x4a3528, 0x24303c};
constexpr std::array<QRgb, 5> kShopWalls{0xf2e6d0, 0xd9b48a, 0xc2705a, 0xe8dccb, 0x9fb5ad};
constexpr std::array<QRgb, 6> kAwnings{0xc9412f, 0x2f8f6b, 0xe3a52c, 0x2f6fb0, 0xa23d6b, 0xdd6b2c};
constexpr std::array<QRgb, 4> kShopRoofs{0x9a948c, 0xb0a496, 0x878b90, 0xa58f7e};
constexpr std::array<QRgb, 4> kStoneWalls{0xdccdb0, 0xcbb08a, 0xdcdcd8, 0xb98f74};
constexpr std::array<QRgb, 4> kMetal{0x5b8fc7, 0x3d659a, 0x8fb4d6, 0x4f9aa8};
constexpr QRgb kFlatRoof = 0x8b8d92;
constexpr QRgb kPlant = 0xc3c5c8;
constexpr QRgb kTrim = 0xf4f1ea;

/// Kinds that share a form with an earlier kind are told from it by these, on their roofs.
constexpr std::array<QRgb, 8> kLiveries{0x8fd14f, 0xc4381c, 0x2f6fd0, 0xe6d22e,
                                        0xb070e0, 0x3fc8b0, 0xf08ab0, 0x30343c};

/// Of the kinds that the city has; 0 for one that has none.
std::map<PlaceKindId, QRgb> liveriesOf(const City& city) {
    std::map<PlaceKindId, PlaceForm> forms;
    for (const Building& building : city.buildings)
        if (!city.places[building.place].tower)
            forms[city.places[building.place].kind] = building.form;
    std::map<PlaceKindId, QRgb> liveries;
    std::set<PlaceForm> seen;
    std::size_t next = 0;
    for (const auto& [kind, form] : forms)
        liveries[kind] = seen.insert(form).second ? 0 : kLiveries[next++ % kLiveries.size()];
    return liveries;
}

class Architect {
public:
    Architect(const City& city, BuildingId id, QRgb livery, BuildingShapes& shapes)
        : city_(city), site_(city, id), building_(site_.building), id_(id), livery_(livery), shapes_(shapes),
          trim_(shapes.trim),
          dice_(std::llround(building_.footprint.low.x * 1000), Purpose("looks"), id.index()) {}

    void build(const KindLook& look) {
        if (const TowerId tower = city_.places[building_.place].tower) {
            addTower(shapes_.shell, city_, tower);
            shapes_.masses.push_back({building_.footprint, building_.height});
            return;
        }
        if (building_.form == PlaceForm::Tower)
            buildTower();
        else if (building_.form == PlaceForm::Shop)
            buildShop();
        else if (building_.form == PlaceForm::CarPark)
            addCarPark(shapes_, site_, livery_);
        else if (building_.form == PlaceForm::Hall)
            addHall(shapes_, site_, livery_);
        else if (building_.form == PlaceForm::Stall)
            addStall(shapes_, site_, look);
        else if (building_.form == PlaceForm::Toilets)
            addToilets(shapes_, site_, look.colour);
        else if (building_.form == PlaceForm::Stage)
            addStage(shapes_, site_, look.colour);
        else if (building_.form == PlaceForm::Ride)
            addRide(shapes_, site_, rideSortOf(city_.places[building_.place]), look.colour);
        else
            buildHouse();
    }

private:
    Finish finish(QRgb colour, Facade facade = Blank) const { return site_.finish(colour, facade); }

    QRgb liveryOr(QRgb colour) const { return livery_ != 0 ? livery_ : colour; }

    Finish shining(QRgb colour, float shine) const { return site_.finish(colour, Blank, shine); }

    /// A point by the front wall: some way along it from its middle, and some way out.
    Vec2 atFront(double along, double out) const { return site_.at(along, site_.halfDepth() + out); }

    void addFlatRoof(const Rect& area, double height, const Finish& rim, QRgb surface) {
        trim_.addBox(area.grown(0.15), height, height + 0.45, rim);
        shapes_.shell.addFloor(area.shrunk(0.35), height + 0.5, finish(surface));
    }

    void addRoofPlant(const Rect& area, double height, double size) {
        const Vec2 middle = area.at(dice_.between(0.3, 0.7), dice_.between(0.3, 0.7));
        trim_.addBox(Rect::around(middle, {size * dice_.between(0.8, 1.4), size}), height,
                     height + 0.5 + std::min(2.5, size * 0.45), finish(kPlant));
    }

    /// `hip` is how far the ridge stops short of each end, as a share of half the width: 0 makes gables.
    void addPitchedRoof(QRgb walls, double hip) {
        const Rect eaves = building_.footprint.grown(kEavesAllowance - 0.05);
        const double base = building_.height;
        const double ridge = base + dice_.between(1.9, 2.7);
        std::array corners = cornersOf(eaves);
        if (dice_.chance(0.5))
            std::ranges::rotate(corners, corners.begin() + 1);
        const auto [a, b, c, d] = corners;
        const Vec2 inset = (b - a) * (hip / 2);
        const QVector3D start = lift(lerp(a, d, 0.5) + inset, ridge);
        const QVector3D end = lift(lerp(b, c, 0.5) - inset, ridge);
        const Finish tiles = finish(liveryOr(dice_.oneOf(kTiles)));
        shapes_.shell.addQuad({lift(a, base), lift(b, base), end, start}, tiles);
        shapes_.shell.addQuad({lift(c, base), lift(d, base), start, end}, tiles);
        shapes_.shell.addTriangle(lift(b, base), lift(c, base), end, hip > 0 ? tiles : finish(walls));
        shapes_.shell.addTriangle(lift(d, base), lift(a, base), start, hip > 0 ? tiles : finish(walls));
        trim_.addWalls(eaves, base - 0.2, base, finish(kTrim));
        trim_.addBox(
            Rect::around(eaves.at(dice_.between(0.3, 0.7), dice_.chance(0.5) ? 0.35 : 0.65), {0.7, 0.7}),
            base, ridge + 0.5, finish(0x8f5a48));
    }

    void addDoor(double width, double height, QRgb colour, QRgb frame) {
        trim_.addBox(Rect::spanning(atFront(-width / 2 - 0.2, 0), atFront(width / 2 + 0.2, 0.08)), 0,
                     height + 0.2, finish(frame));
        trim_.addWall(atFront(-width / 2, 0.12), atFront(width / 2, 0.12), 0, height, finish(colour));
    }

    void buildHouse() {
        const QRgb walls = dice_.oneOf(kHouseWalls);
        shapes_.addStoreys(building_.footprint, 0, building_.height, 2.5, 3.1, finish(walls, Sashes));
        addDoor(1.1, 2.4, dice_.oneOf(kDoors), kTrim);

        if (building_.height > 9 && dice_.chance(0.55)) {
            addFlatRoof(building_.footprint, building_.height, finish(kTrim), liveryOr(kFlatRoof));
            addRoofPlant(building_.footprint, building_.height, 1.8);
        } else {
            addPitchedRoof(walls, dice_.chance(0.5) ? 0 : 0.65);
        }
    }

    void buildShop() {
        const QRgb accent = liveryOr(dice_.oneOf(kAwnings));
        shapes_.addStoreys(building_.footprint, 0, building_.height, 2.8, 3.4,
                           finish(dice_.oneOf(kShopWalls), Shopfront));
        addFlatRoof(building_.footprint, building_.height, shining(accent, 0.9F),
                    liveryOr(dice_.oneOf(kShopRoofs)));
        addRoofPlant(building_.footprint, building_.height, 1.5);
        addDoor(1.3, 2.2, 0x24303c, accent);

        constexpr int kStripes = 9;
        const double half = site_.halfWidth() - 0.3;
        for (int stripe = 0; stripe < kStripes; ++stripe) {
            const double from = std::lerp(-half, half, static_cast<double>(stripe) / kStripes);
            const double to = from + 2 * half / kStripes;
            const Finish cloth = shining(stripe % 2 == 0 ? accent : kTrim, 0.7F);
            trim_.addQuad({lift(atFront(from, 0.9), 2.75), lift(atFront(to, 0.9), 2.75),
                           lift(atFront(to, 0), 3.1), lift(atFront(from, 0), 3.1)},
                          cloth);
            trim_.addWall(atFront(from, 0.9), atFront(to, 0.9), 2.55, 2.75, cloth);
        }
    }

    void buildTower() {
        const bool isGlass = dice_.chance(0.5);
        const QRgb walls = isGlass ? dice_.oneOf(kMetal) : dice_.oneOf(kStoneWalls);
        const Finish look = finish(walls, isGlass ? CurtainWall : Ribbons);
        const double height = building_.height;
        const double lobby = std::min(4.2, height / 2);
        Rect tier = building_.footprint;
        shapes_.addStoreys(tier, 0, lobby, 3.4, 4.2, finish(walls, Shopfront));
        addDoor(3, std::min(3.0, lobby), 0x24303c, kTrim);
        trim_.addBox(Rect::spanning(atFront(-2.6, 0), atFront(2.6, 1.5)), 3.3, 3.55, finish(kTrim));

        // Tall towers step back as they rise, and wide ones stand on a podium.
        std::vector<double> tops{height};
        if (height > 38)
            tops.insert(tops.begin(), height * dice_.between(0.72, 0.86));
        if (tier.size().x > 16 && height > 24)
            tops.insert(tops.begin(), lobby + 7);
        double bottom = lobby;
        for (const double top : tops) {
            if (bottom > lobby)
                tier = tier.shrunk(std::min(tier.size().x, tier.size().y) * 0.12);
            shapes_.addStoreys(tier, bottom, top, 2.3, 3.5, look);
            addFlatRoof(tier, top, finish(walls), liveryOr(kFlatRoof));
            bottom = top;
        }
        addRoofPlant(tier, height, std::min(tier.size().x, tier.size().y) * 0.36);
        if (height > 60) {
            trim_.addColumn(tier.centre(), height, height + 11, 0.35, 0.1, 4, finish(kPlant));
            trim_.addBall(lift(tier.centre(), height + 11), 0.5, 0.5, 0, shining(0xff3020, 1));
        }
    }

    const City& city_;
    BuildingSite site_;
    const Building& building_;
    BuildingId id_;
    QRgb livery_;
    BuildingShapes& shapes_;
    Mesh& trim_;
    Dice dice_;
};

} // namespace

void BuildingShapes::addStoreys(const Rect& area, double bottom, double top, double bay, double storey,
                                const Finish& look) {
    const std::array corners = cornersOf(area);
    const auto storeys = static_cast<float>(std::max(1.0, std::round((top - bottom) / storey)));
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Vec2 from = corners[side];
        const Vec2 to = corners[(side + 1) % corners.size()];
        // An odd number, so that the door takes the place of the middle window.
        const auto bays = static_cast<float>(2 * std::floor((to - from).length() / bay / 2) + 1);
        const QVector2D first(static_cast<float>(side * 50), std::floor(static_cast<float>(bottom)));
        shell.addWall(from, to, bottom, top, look, first, first + QVector2D(bays, storeys));
    }
    masses.push_back({area, top});
}

void addBoxBuilding(BuildingShapes& shapes, const City& city, BuildingId id, const KindLook& look) {
    Architect(city, id, 0, shapes).build(look);
}

Mesh buildingMesh(const City& city, const Chunk& chunk, const City& site, const KindLooks& looks) {
    Mesh mesh;
    Mesh leftOut = Mesh::discarding();
    BuildingShapes shapes{mesh, chunk.detail == Detail::Full ? mesh : leftOut, {}};
    const std::map liveries = liveriesOf(site);
    const auto liveryOf = [&](const Building& building) -> QRgb {
        const PlaceKindId kind = city.places[building.place].kind;
        if (const auto known = liveries.find(kind); known != liveries.end())
            return known->second;
        return building.form == PlaceForm::Shop ? kLiveries[kind.index() % kLiveries.size()] : 0;
    };
    for (const BuildingId id : city.buildings.ids())
        if (const Building& building = city.buildings[id];
            !building.isGone && chunk.holds(building.footprint.centre(), city) &&
            (chunk.detail != Detail::Rough || building.form == PlaceForm::Tower ||
             building.form == PlaceForm::Ride))
            Architect(city, id, liveryOf(building), shapes).build(looks.of(city.places[building.place].kind));
    return mesh;
}

std::vector<Mass> massesIn(const Rect& area, const City& city) {
    Mesh leftOut = Mesh::discarding();
    BuildingShapes shapes{leftOut, leftOut, {}};
    for (const BuildingId id : city.buildings.ids())
        if (!city.buildings[id].isGone && area.contains(city.buildings[id].footprint.centre()))
            Architect(city, id, 0, shapes).build({});
    return std::move(shapes.masses);
}

} // namespace workaday
