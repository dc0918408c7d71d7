#include "ui/scene/fair/ride_mesh.h"

#include "base/dice.h"
#include "ui/scene/fair/rigging.h"

namespace workaday {
namespace {

using namespace rigging;

constexpr double kDeck = 0.5;

class RideBuilder {
public:
    RideBuilder(BuildingShapes& shapes, const BuildingSite& site, QRgb colour)
        : shapes_(shapes), shell_(shapes.shell), trim_(shapes.trim), site_(site), middle_(site.at(0, 0)),
          radius_(std::min(site.halfWidth(), site.halfDepth()) - 0.3), height_(site.building.height),
          livery_(site.finish(colour, Blank, 0.45F)), steel_(site.finish(kSteel, Blank, 0.45F)),
          paint_(painted(livery_, Dice(std::llround(middle_.x), Purpose("ride paint"),
                                       static_cast<std::uint64_t>(std::llround(middle_.y)))
                                      .oneOf(kPaints))) {}

    void addBooth() {
        const double size = std::min(0.9, radius_ / 7);
        const Vec2 foot = site_.at(site_.halfWidth() - 1.5 * size, site_.halfDepth() - 1.5 * size);
        trim_.addColumn(foot, 0, 1.2, size, size, 6, livery_);
        trim_.addColumn(foot, 1.2, 2.2, 0.85 * size, 0.85 * size, 6, lit(livery_));
        trim_.addColumn(foot, 2.2, 3.1, 1.35 * size, 0, 6, livery_);
    }

    void addWheel() {
        constexpr int kCars = 12;
        const double radius = std::max(1.0, std::min(site_.halfWidth() - 0.7, height_ / 2 - 0.5));
        const double car = std::min(0.75, radius / 8);
        const double hub = kDeck + radius + 2.8 * car;
        const double half = 1.3 * car;
        // The shader turns it in the scene's own axes.
        const bool isAlongX = site_.at(1, 0).y == middle_.y;
        const auto inPlane = [&](QVector3D point) {
            return QVector2D(isAlongX ? point.x() : point.z(), point.y());
        };
        const QVector2D axle = inPlane(site_.point(0, 0, hub));
        const auto rolling = [&](const Finish& finish) {
            return moving(finish, isAlongX ? RollsAlongX : RollsAlongZ, axle);
        };
        const auto onRim = [&](double number, double share, double out) {
            const Vec2 offset = around(number / kCars, share * radius);
            return site_.point(offset.x, out, hub + offset.y);
        };
        const double spread = std::min(site_.halfDepth() - 0.3, 0.45 * radius);
        shell_.addBox(site_.area({-0.7 * radius, 0.7 * radius}, {-spread, spread}), 0, kDeck, livery_);
        for (const double side : {-1.0, 1.0}) {
            for (const double foot : {-0.55, 0.55})
                addBeam(shell_, site_.point(foot * radius, side * spread, 0),
                        site_.point(0, side * 1.3 * half, hub), 0.45, steel_);
            for (int spoke = 0; spoke < kCars; ++spoke) {
                const double out = side * half;
                addBeam(shell_, onRim(spoke, 1, out), onRim(spoke + 1, 1, out), 0.26,
                        rolling(lit(paint_, paint_.colour)));
                addBeam(trim_, onRim(spoke, 0.6, out), onRim(spoke + 1, 0.6, out), 0.14,
                        rolling(lit(livery_, livery_.colour)));
                addBeam(side > 0 ? shell_ : trim_, onRim(spoke, 0, out), onRim(spoke, 1, out), 0.14,
                        rolling(lit(steel_, kCanvas)));
            }
        }
        trim_.addBall(site_.point(0, 0, hub), 1.5 * half, 1.2 * half, 0, lit(paint_, kGilt));
        for (std::size_t number = 0; number < kCars; ++number) {
            const QVector3D hook = onRim(static_cast<double>(number), 1, 0);
            const Finish finish = moving(painted(paint_, kPaints[number % kPaints.size()]),
                                         isAlongX ? HangsAlongX : HangsAlongZ, inPlane(hook) - axle);
            shell_.addColumn(groundOf(hook), hook.y() - 2.4 * car, hook.y() - 1.3 * car, 0.7 * car, 1.1 * car,
                             6, finish);
            trim_.addColumn(groundOf(hook), hook.y() - 1.3 * car, hook.y() - 0.6 * car, 0.1, 0.1, 3, finish);
            trim_.addColumn(groundOf(hook), hook.y() - 0.6 * car, hook.y(), 1.15 * car, 0, 6, finish);
        }
        shapes_.masses.push_back({Rect::around(middle_, {1.2, 1.2}), hub});
    }

    void addCarousel() {
        constexpr int kHorses = 12;
        const double radius = std::min(0.9 * radius_, 1.6 * height_);
        const double top = std::min(height_ + 1, 3.5 + radius);
        const double eaves = 0.62 * top;
        addRoundDeck(radius);
        shell_.addColumn(middle_, kDeck, eaves + 0.5, 0.22 * radius, 0.22 * radius, 8,
                         spinning(lit(paint_, kGilt)));
        addCanopy(shell_, trim_, middle_, radius, eaves, top, spinning(paint_));
        for (int horse = 0; horse < kHorses; ++horse) {
            const Vec2 outward = around(1.0 * horse / kHorses, 1);
            const Vec2 foot = middle_ + outward * (radius * (horse % 2 == 0 ? 0.85 : 0.62));
            const Vec2 ahead = outward.turnedRight() * std::min(0.65, radius / 9);
            const double back = kDeck + (horse % 3 == 0 ? 1.3 : 0.9);
            const Finish coat = spinning(site_.finish(horse % 3 == 1 ? kTimber : kCanvas, Blank, 0.8F));
            addBeam(trim_, lift(foot, kDeck), lift(foot, eaves), 0.09, painted(coat, kGilt));
            addBeam(trim_, lift(foot - ahead, back), lift(foot + ahead, back), 0.55, coat);
            addBeam(trim_, lift(foot + ahead * 0.7, back), lift(foot + ahead * 1.3, back + 0.7), 0.32, coat);
            for (const double end : {-1.0, 1.0})
                addBeam(trim_, lift(foot + ahead * (0.7 * end), back),
                        lift(foot + ahead * (1.2 * end), back - 0.7), 0.16, coat);
        }
        addMass(0.75 * radius, eaves);
    }

    /// A helter-skelter.
    void addSlide() {
        constexpr int kBands = 7;
        constexpr int kSteps = 42;
        constexpr double kTurns = 3;
        const double top = 0.85 * std::min(height_, 4 * radius_);
        const auto widthAt = [&](double share) { return radius_ * std::lerp(0.48, 0.22, share); };
        addRoundDeck(0.85 * radius_);
        for (int band = 0; band < kBands; ++band)
            shell_.addColumn(middle_, top * band / kBands, top * (band + 1) / kBands,
                             widthAt(1.0 * band / kBands), widthAt((band + 1.0) / kBands), 8,
                             band % 2 == 0 ? paint_ : painted(paint_, kCanvas));
        addCanopy(shell_, trim_, middle_, 0.33 * radius_, top, top / 0.85 + 0.5, livery_);
        const auto at = [&](int step, double out, double up) {
            const double share = 0.85 * step / kSteps;
            return lift(middle_ + around(kTurns * step / kSteps, widthAt(share) + out * radius_),
                        kDeck + share * top + up);
        };
        for (int step = 0; step < kSteps; ++step) {
            addSheet(shell_,
                     {at(step, 0.2, 0), at(step + 1, 0.2, 0), at(step + 1, -0.05, 0), at(step, -0.05, 0)},
                     site_.finish(kTimber, Blank, 0.3F));
            addSheet(trim_,
                     {at(step, 0.2, 0), at(step + 1, 0.2, 0), at(step + 1, 0.22, 0.7), at(step, 0.22, 0.7)},
                     lit(livery_, livery_.colour));
        }
        addMass(0.2 * radius_, top);
    }

    void addSwings() {
        constexpr int kSeats = 14;
        const double top = std::min(height_, 3 * radius_);
        const double eaves = 0.8 * top;
        addRoundDeck(0.6 * radius_);
        shell_.addColumn(middle_, kDeck, eaves + 0.4, 0.16 * radius_, 0.08 * radius_, 8,
                         lit(paint_, kCanvas));
        addCanopy(shell_, trim_, middle_, 0.55 * radius_, eaves, top + 0.5, spinning(paint_));
        for (std::size_t seat = 0; seat < kSeats; ++seat) {
            const Vec2 outward = around(static_cast<double>(seat) / kSeats, radius_);
            const double level = std::max(0.4 * eaves, eaves - 0.7 * radius_);
            addBeam(trim_, lift(middle_ + outward * 0.52, eaves), lift(middle_ + outward * 0.93, level), 0.08,
                    spinning(steel_));
            shell_.addColumn(middle_ + outward * 0.93, level - 0.6, level, 0.3, 0.45, 4,
                             spinning(lit(paint_, kPaints[seat % kPaints.size()])));
        }
        addMass(0.12 * radius_, eaves);
    }

    void addDrop() {
        constexpr int kBands = 9;
        const double mast = std::min(1.1, 0.2 * radius_);
        const double top = 0.94 * height_;
        addRoundDeck(0.65 * radius_);
        for (int band = 0; band < kBands; ++band)
            shell_.addColumn(middle_, top * band / kBands, top * (band + 1) / kBands, mast, mast, 6,
                             band % 2 == 0 ? lit(paint_, paint_.colour) : steel_);
        addCanopy(shell_, trim_, middle_, 2 * mast, top, top + 1.6 * mast, livery_);
        const Finish car = moving(livery_, Drops, {static_cast<float>(std::max(0.0, top - 4.5)), 0});
        shell_.addColumn(middle_, 1, 1.5, 2.8 * mast, 2.8 * mast, 10, painted(car, kDark));
        shell_.addColumn(middle_, 1.5, 2.9, 2 * mast, 2 * mast, 10, lit(car, kGilt));
        for (int seat = 0; seat < 10; ++seat)
            trim_.addColumn(middle_ + around(seat / 10.0, 2.35 * mast), 1.5, 2.5, 0.35 * mast, 0.3 * mast, 4,
                            car);
        addMass(0.7 * mast, top);
    }

    /// It is open to the sky, so that the cars show from above.
    void addDodgems() {
        const Rect rink = site_.area({-site_.halfWidth() + 0.3, site_.halfWidth() - 0.3},
                                     {-site_.halfDepth() + 0.3, 0.65 * site_.halfDepth()});
        const double eaves = std::min(4.2, height_);
        const double rim = 0.22 * radius_;
        shell_.addWalls(rink, 0, kDeck + 0.3, livery_);
        shell_.addFloor(rink, kDeck, site_.finish(0x4d5566, Blank, 0.9F));
        const std::array outer = cornersOf(rink);
        const std::array inner = cornersOf(rink.shrunk(rim));
        for (std::size_t side = 0; side < outer.size(); ++side) {
            const std::size_t next = (side + 1) % outer.size();
            addStriped(shell_,
                       {lift(outer[side], eaves), lift(outer[next], eaves), lift(inner[next], eaves + 0.9),
                        lift(inner[side], eaves + 0.9)},
                       11, paint_);
            addValance(trim_, outer[side], outer[next], eaves, 11, paint_);
            addBulbs(trim_, lift(outer[side], eaves + 0.1), lift(outer[next], eaves + 0.1), 8, paint_);
            addFlag(trim_, inner[side], eaves + 0.8, 1.3, livery_);
            for (const Vec2 foot : {outer[side], lerp(outer[side], outer[next], 0.5)})
                addBeam(shell_, lift(foot, 0), lift(foot, eaves), 0.25, steel_);
        }
        const double size = std::min(0.8, radius_ / 9);
        for (std::size_t number = 0; number < 10; ++number) {
            const Vec2 axis = rink.at(number % 2 == 0 ? 0.36 : 0.64, number % 4 < 2 ? 0.42 : 0.58);
            const auto place = static_cast<double>(number);
            const Vec2 foot =
                axis + around(0.37 * place, (0.12 + 0.02 * place) * std::min(rink.size().x, rink.size().y));
            const QVector3D pivot = lift(axis, 0);
            const Finish car =
                moving(lit(paint_, kPaints[number % kPaints.size()]), Spins, {pivot.x(), pivot.z()});
            trim_.addColumn(foot, kDeck, kDeck + 0.6, size, 0.75 * size, 6, car);
            addBeam(trim_, lift(foot, kDeck), lift(foot, 0.8 * eaves), 0.06, painted(car, kSteel));
        }
    }

private:
    Finish spinning(const Finish& finish) const {
        const QVector3D axis = lift(middle_, 0);
        return moving(finish, Spins, {axis.x(), axis.z()});
    }

    void addRoundDeck(double radius) {
        shell_.addColumn(middle_, 0, kDeck - 0.1, radius, radius, 16, livery_);
        shell_.addColumn(middle_, kDeck - 0.1, kDeck, 0.9 * radius, 0.9 * radius, 16,
                         site_.finish(0xd9cdb4, Blank, 0.6F));
    }

    void addMass(double reach, double height) {
        shapes_.masses.push_back({Rect{middle_, middle_}.grown(reach), height});
    }

    BuildingShapes& shapes_;
    Mesh& shell_;
    Mesh& trim_;
    const BuildingSite& site_;
    Vec2 middle_;
    double radius_;
    double height_;
    Finish livery_;
    Finish steel_;
    /// Its own.
    Finish paint_;
};

} // namespace

void addRide(BuildingShapes& shapes, const BuildingSite& site, RideSort sort, QRgb colour) {
    RideBuilder builder(shapes, site, colour);
    builder.addBooth();
    switch (sort) {
    case RideSort::Wheel: return builder.addWheel();
    case RideSort::Carousel: return builder.addCarousel();
    case RideSort::Slide: return builder.addSlide();
    case RideSort::Swings: return builder.addSwings();
    case RideSort::Drop: return builder.addDrop();
    case RideSort::Dodgems: return builder.addDodgems();
    }
}

} // namespace workaday
