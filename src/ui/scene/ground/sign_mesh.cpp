#include "ui/scene/ground/sign_mesh.h"

#include "city/atlas.h"
#include "city/lookup.h"
#include "ui/scene/buildings/building_mesh.h"
#include "ui/scene/ground/emblem.h"
#include "ui/scene/ground/ground_finishes.h"
#include "ui/scene/ground/prop_mesh.h"

#include <set>

namespace workaday {
namespace {

using namespace ground;

constexpr QRgb kWarning = 0xff5a1f;
constexpr QRgb kPole = 0x70757c;
constexpr Finish kHatching = finishOf(0xe8622c, Vivid, 0);
/// So that signs can be read at night.
constexpr float kShine = 0.5F;

// In metres.
constexpr double kSignHeight = 3.1;
constexpr double kSignRadius = 0.75;
constexpr double kBetweenArrows = 18;
constexpr double kBetweenHatches = 3.5;
/// Over the road's own markings.
constexpr double kPaintHeight = 2 * kLayer;

/// Of two signs of one sort for the same stretch, only the later counts.
Sign::Kind sortOf(const Sign& sign) {
    using enum Sign::Kind;
    return sign.kind == TwoWay ? OneWay : sign.kind == GiveWay ? Priority : sign.kind;
}

/// A sign's stretch, as seen by those who drive it one way.
class Approach {
public:
    Approach(Mesh& paint, Mesh& props, const Sign& sign, const City& city, bool isForward)
        : paint_(paint), props_(props), sign_(sign), city_(city), isForward_(isForward),
          line_(lineOf(city, sign)), length_(line_.length()), isFootpath_(sign.width < kLaneWidth),
          mouth_(std::min(length_ / 3, isFootpath_ ? city.pavementWidth : mouthOf(sign, city))) {}

    void furnish() {
        switch (sign_.kind) {
        case Sign::Kind::Closed:
        case Sign::Kind::NoCars: return close();
        case Sign::Kind::OneWay: return direct();
        case Sign::Kind::TwoWay: return;
        case Sign::Kind::SpeedLimit:
            upright(mouth_).drawLimit(static_cast<int>(std::lround(sign_.speed)));
            return flat(mouth_ + 3, sign_.width / 4, 1.6)
                .drawLimit(static_cast<int>(std::lround(sign_.speed)));
        case Sign::Kind::Priority:
            upright(length_ - mouth_ - 3).drawPriority();
            return flat(length_ - mouth_ - 6, sign_.width / 4, 1.5).drawPriority();
        case Sign::Kind::GiveWay:
            upright(length_ - mouth_ - 3).drawGiveWay();
            return flat(length_ - mouth_ - 6, sign_.width / 4, 1.5).drawGiveWay();
        }
    }

private:
    /// From a junction's centre to just past its crossing.
    static double mouthOf(const Sign& sign, const City& city) {
        const Stretch stretch = stretchAt(city, sign.post).value_or(Stretch());
        return std::max(stretch.first.crossWidth, stretch.last.crossWidth) / 2 + city.pavementWidth + 1.5;
    }

    Vec2 onwardAt(double along) const {
        return isForward_ ? line_.directionAt(along) : -line_.directionAt(length_ - along);
    }
    /// `aside` is toward the kerb.
    Vec2 at(double along, double aside) const {
        return line_.pointAt(isForward_ ? along : length_ - along) +
               onwardAt(along).turnedRight() * (city_.roads.drivesOnLeft ? -aside : aside);
    }

    Emblem flat(double along, double aside, double radius) {
        return {paint_, lift(at(along, aside), kPaintHeight), lift(onwardAt(along).turnedRight() * radius, 0),
                lift(onwardAt(along) * radius, 0), kHatching};
    }

    /// On a pole at the kerb.
    Emblem upright(double along) {
        const Vec2 foot = at(along, sign_.width / 2 + 0.4);
        const Vec2 right = onwardAt(along).turnedRight() * kSignRadius;
        props_.addColumn(foot, 0, kSignHeight, 0.07, 0.07, 4, propFinish(kPole, foot));
        props_.addWall(foot + right * 0.5, foot - right * 0.5, kSignHeight - 0.3, kSignHeight + 0.4,
                       propFinish(kPole, foot));
        return {props_, lift(foot - onwardAt(along) * 0.08, kSignHeight), lift(right, 0),
                lift({}, kSignRadius), propFinish(0, foot, kShine)};
    }

    void addBarrier(double along, double reach) {
        const int blocks = 2 * static_cast<int>(reach / 1.1) + 3;
        const Vec2 right = onwardAt(along).turnedRight();
        const Vec2 foot = at(along, 0);
        const Vec2 depth = onwardAt(along) * 0.35;
        for (int block = 0; block < blocks; ++block) {
            const Vec2 from = foot + right * (reach * (2.0 * block / blocks - 1));
            const Vec2 to = from + right * (2 * reach / blocks);
            const std::array corners{from - depth, to - depth, to + depth, from + depth};
            const Finish finish = propFinish(block % 2 == 0 ? kWarning : kSignWhite, foot, kShine);
            constexpr double kTop = 1.25;
            for (std::size_t side = 0; side < corners.size(); ++side)
                props_.addWall(corners[side], corners[(side + 1) % corners.size()], 0, kTop, finish);
            props_.addQuad({lift(corners[0], kTop), lift(corners[1], kTop), lift(corners[2], kTop),
                            lift(corners[3], kTop)},
                           finish);
        }
    }

    /// Hatching shows from the air, where a barrier is less than a pixel.
    void close() {
        addBarrier(mouth_, sign_.width / 2);
        upright(mouth_).drawNoEntry();
        if (!isForward_)
            return;
        if (sign_.kind == Sign::Kind::Closed)
            addBarrier(line_.alongOf(sign_.post), sign_.width / 2 + (isFootpath_ ? 0 : city_.pavementWidth));
        const double height = kPaintHeight + (isFootpath_ ? kKerbHeight : 0);
        for (int hatch = 1; (hatch + 1) * kBetweenHatches < length_ - 2 * mouth_ + 1; ++hatch) {
            const Vec2 near = at(mouth_ + hatch * kBetweenHatches - 0.6, 0);
            const Vec2 onward = onwardAt(mouth_ + hatch * kBetweenHatches);
            const Vec2 far = near + onward * 1.2;
            const Vec2 half = onward.turnedRight() * (sign_.width / 2 - 0.2) + onward;
            paint_.addQuad({lift(near - half, height), lift(near + half, height), lift(far + half, height),
                            lift(far - half, height)},
                           kHatching);
        }
    }

    void direct() {
        if (!isForward_)
            return upright(mouth_).drawNoEntry();
        upright(mouth_).drawOneWay();
        const double room = length_ - 2 * mouth_;
        const int arrows = std::max(1, static_cast<int>(room / kBetweenArrows));
        for (int arrow = 0; arrow < arrows; ++arrow)
            for (const double side : {-0.25, 0.25})
                flat(mouth_ + room * (arrow + 0.5) / arrows, side * sign_.width, 2.8).drawArrow();
    }

    Mesh& paint_;
    Mesh& props_;
    const Sign& sign_;
    const City& city_;
    bool isForward_;
    Polyline line_;
    double length_;
    bool isFootpath_;
    double mouth_;
};

/// An exclamation mark that hangs over it, and a band round its foot.
void addCutOffMark(Mesh& props, const Place& place, const City& city) {
    const Vec2 foot = place.grounds.centre();
    const double base = (place.building ? city.buildings[place.building].height : 4) + kRoofAllowance;
    const Finish finish = propFinish(kWarning, foot, 1);
    props.addBall(lift(foot, base + 1.6), 1.6, 1.6, 0, finish);
    props.addColumn(foot, base + 4.4, base + 12, 0.8, 2, 8, finish);
    if (!place.building || !structureOf(city, place.building)) // a mapped one has its rim instead
        props.addWalls(place.grounds.grown(0.6), 0, 1.2, finish);
}

} // namespace

void addSigns(Mesh& paint, Mesh& props, const City& city, const Chunk& chunk) {
    const std::vector<Sign>& signs = city.works.signs;
    for (auto sign = signs.begin(); sign != signs.end(); ++sign) {
        const auto overrules = [&](const Sign& later) {
            return sortOf(later) == sortOf(*sign) && lineOf(city, later).distanceTo(sign->post) < 0.5;
        };
        if (chunk.holds(sign->post, city) && std::none_of(std::next(sign), signs.end(), overrules))
            for (const bool isForward : {true, false})
                Approach(paint, props, *sign, city, isForward).furnish();
    }
}

void addCutOffMarks(Mesh& props, const City& city, const City& site, const Chunk& chunk) {
    std::set<BuildingId> marked;
    for (const PlaceId id : city.places.ids())
        if (const Place& place = city.places[id];
            place.use == PlaceUse::CutOff && chunk.holds(place.grounds.centre(), city) &&
            (id.index() >= site.places.size() || site.places[id].use != PlaceUse::CutOff) &&
            (!place.building || marked.insert(place.building).second))
            addCutOffMark(props, place, city);
}

} // namespace workaday
