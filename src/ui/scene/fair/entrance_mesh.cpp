#include "ui/scene/fair/entrance_mesh.h"

#include "ui/scene/fair/rigging.h"
#include "ui/scene/ground/ground_finishes.h"
#include "ui/scene/ground/prop_mesh.h"

namespace workaday {

void addEntrance(Mesh& ground, Mesh& props, const Place& place, QRgb colour) {
    using namespace rigging;
    constexpr int kBands = 5;
    constexpr int kStones = 13;
    const Vec2 right = place.facing.turnedRight();
    const double half = std::min(11.0, std::abs(place.grounds.size().dot(right)) / 2);
    const double turret = 0.17 * half;
    const double span = half - turret;
    const double height = 3 + 0.45 * half;
    const Vec2 middle = place.grounds.centre() +
                        place.facing * (std::abs(place.grounds.size().dot(place.facing)) / 2 - turret);
    ground.addFloor(place.grounds, kKerbHeight + ground::kLayer, ground::kSquare);

    const Finish cloth = propFinish(colour, middle, 0.5F);
    for (const double side : {-span, span}) {
        const Vec2 foot = middle + right * side;
        for (int band = 0; band < kBands; ++band)
            props.addColumn(foot, height * band / kBands, height * (band + 1) / kBands, turret, turret, 8,
                            band % 2 == 0 ? cloth : painted(cloth, kCanvas));
        addCanopy(props, props, foot, 1.3 * turret, height + 0.3, height + 2.2 * turret, cloth);
    }
    // Joint by joint, on the inner or the outer curve, and on the front or the back.
    const auto at = [&](double joint, double outer, double out) {
        const Vec2 offset = around(joint / kStones / 2, 1);
        return lift(middle + right * (offset.x * (span - turret * (1 - outer))) +
                        place.facing * (out * 0.3 * turret),
                    0.55 * height + offset.y * (0.45 * height + outer * 1.1 * turret));
    };
    for (int stone = 0; stone < kStones; ++stone) {
        const Finish face = stone % 2 == 0 ? cloth : painted(cloth, kGilt);
        for (const double side : {-1.0, 1.0}) {
            addSheet(props,
                     {at(stone, 0, side), at(stone + 1, 0, side), at(stone + 1, 1, side), at(stone, 1, side)},
                     face);
            addBulb(props, at(stone + 0.5, 0.5, 1.3 * side), 0.16 * turret, lit(cloth));
        }
        for (const double outer : {0.0, 1.0})
            addSheet(props,
                     {at(stone, outer, -1), at(stone + 1, outer, -1), at(stone + 1, outer, 1),
                      at(stone, outer, 1)},
                     face);
        if (const QVector3D top = at(stone + 0.5, 1, 0); stone % 2 == 0 && stone > 0 && stone + 1 < kStones)
            addFlag(props, groundOf(top), top.y() - 0.1, turret,
                    painted(cloth, kPaints[static_cast<std::size_t>(stone / 2) % kPaints.size()]));
    }
}

} // namespace workaday
