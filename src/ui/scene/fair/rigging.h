// The parts that a fair is put up from: beams, striped cloth, bulbs and flags.
#pragma once

#include "ui/scene/mesh.h"

namespace workaday::rigging {

inline constexpr QRgb kCanvas = 0xf7f2e6;
inline constexpr QRgb kSteel = 0xdfe2e6;
inline constexpr QRgb kTimber = 0xb08655;
inline constexpr QRgb kDark = 0x2a2d36;
inline constexpr QRgb kGilt = 0xf0bf3a;
inline constexpr QRgb kBulb = 0xffe6a8;
inline constexpr std::array<QRgb, 6> kPaints{0xd93a32, 0xf2b824, 0x2a7fd4, 0x2fae6e, 0xf07a28, 0x8e54d0};

/// How building.vert moves a part, and what its pivot then is. They go on from the numbers of Facade.
enum Motion {
    Spins = 6,   ///< The x and z of its axis.
    RollsAlongX, ///< The x and y of its hub.
    RollsAlongZ, ///< The z and y of its hub.
    HangsAlongX, ///< As for rolling, but from the hub to where it hangs.
    HangsAlongZ,
    Drops, ///< How far it rises.
};

Finish moving(Finish finish, Motion motion, QVector2D pivot);
/// The same in another colour.
Finish painted(Finish finish, QRgb colour);
/// The same as a bulb, which shines all night.
Finish lit(Finish finish, QRgb colour = kBulb);

/// A share of the way round a circle about the origin, anticlockwise from the east.
Vec2 around(double share, double radius);

void addBeam(Mesh& mesh, QVector3D from, QVector3D to, double thickness, const Finish& finish);
/// A quad that is seen from both sides.
void addSheet(Mesh& mesh, const std::array<QVector3D, 4>& corners, const Finish& finish);
/// A sheet in stripes of the finish and of canvas, which run from its first edge to the one opposite.
void addStriped(Mesh& mesh, const std::array<QVector3D, 4>& corners, int stripes, const Finish& finish);
/// The scalloped hem of such a sheet. It faces to the right of the way from `from` to `to`.
void addValance(Mesh& mesh, Vec2 from, Vec2 to, double top, int stripes, const Finish& finish);
/// A round striped roof with a hem, bulbs and a flag.
void addCanopy(Mesh& shell, Mesh& trim, Vec2 centre, double radius, double eaves, double peak,
               const Finish& finish);
void addBulb(Mesh& mesh, QVector3D centre, double radius, const Finish& finish);
void addBulbs(Mesh& mesh, QVector3D from, QVector3D to, int count, const Finish& finish);
void addFlag(Mesh& mesh, Vec2 foot, double bottom, double height, const Finish& finish);

} // namespace workaday::rigging
