#include "ui/scene/map/map_bays.h"

#include "base/polyline.h"
#include "city/atlas.h"
#include "ui/scene/map/obstacles.h"

#include <deque>

namespace workaday {
namespace {

// In metres.
constexpr double kBayLength = 5.8;
constexpr double kBayWidth = 2.6;
constexpr double kAisle = 5;
constexpr double kHalfCar = 0.9;
/// From a bay to the driveway or the door of its place.
constexpr double kFurthest = 45;
/// A place has no more at the kerb than this.
constexpr int kBaysAtKerb = 12;

class Warden {
public:
    explicit Warden(const City& city) : city_(city), bays_(city.places.size()) {
        for (const BuildingId id : city.buildings.ids()) {
            if (city.buildings[id].isGone)
                continue;
            if (const Structure* structure = structureOf(city, id))
                for (const Polygon& polygon : structure->footprint)
                    taken_.add(polygon);
            else
                taken_.add(boxes_.emplace_back(polygonOf(city.buildings[id].footprint)));
        }
        for (const MapArea& area : city.atlas->areas)
            if (area.surface == Surface::Water)
                taken_.add(area.plan);
        for (const MapLine& line : city.atlas->lines)
            if (!line.isWalked())
                taken_.add(line.points, line.width / 2);
        for (const Vec2 tree : city.atlas->trees)
            taken_.add(std::array{tree, tree}, 0.1);
        for (const Edge& edge : city.walks.edges)
            if (!edge.isClosed)
                taken_.add(std::array{city.walks.nodes[edge.a], city.walks.nodes[edge.b]}, 0.25);
        for (const Lane& lane : city.roads.lanes)
            if (lane.use != LaneUse::Gone)
                taken_.add(lane.points(), kWidestVehicle / 2);
        for (const LaidTurn& turn : city.roads.turns)
            taken_.add(simplified(turn.bends, 0.3), kWidestVehicle / 2 + 0.3);
    }

    /// The places along a lane take turns, and each takes the free spot nearest to its driveway.
    void markKerbs() {
        IdVector<LaneId, std::vector<PlaceId>> served(city_.roads.lanes.size());
        for (const PlaceId place : city_.places.ids())
            if (city_.places[place].isInUse())
                served[city_.roads.driveways[place].arrival.lane].push_back(place);
        for (const LaneId id : served.ids()) {
            std::vector<std::pair<double, Bay>> spots = served[id].empty() ? Spots() : spotsBeside(id);
            for (int turn = 0; turn < kBaysAtKerb; ++turn) {
                for (const PlaceId place : served[id]) {
                    const auto distanceTo = [&](const auto& spot) {
                        return std::abs(spot.first - city_.roads.driveways[place].arrival.offset);
                    };
                    if (const auto nearest = std::ranges::min_element(spots, {}, distanceTo);
                        nearest != spots.end() && distanceTo(*nearest) < kFurthest) {
                        bays_[place].push_back(nearest->second);
                        spots.erase(nearest);
                    }
                }
            }
        }
    }

    void markCarParks() {
        BoxGrid doors(2 * kFurthest);
        for (const PlaceId place : city_.places.ids())
            if (city_.places[place].isInUse())
                doors.add(place.index(), {doorOf(place), doorOf(place)});
        for (const MapArea& area : city_.atlas->areas) {
            if (area.surface != Surface::Parking)
                continue;
            const std::vector<std::uint32_t> near = doors.near(area.plan.bounds().grown(kFurthest));
            for (const Bay& bay : near.empty() ? std::vector<Bay>() : baysOn(area.plan)) {
                // A place that has many already counts as further off.
                const PlaceId place(std::ranges::min(near, {}, [&](std::size_t index) {
                    return (doorOf(PlaceId(index)) - bay.centre).length() +
                           static_cast<double>(bays_[PlaceId(index)].size());
                }));
                bays_[place].push_back(bay);
            }
        }
    }

    IdVector<PlaceId, std::vector<Bay>> take() { return std::move(bays_); }

private:
    /// With their offsets along a lane.
    using Spots = std::vector<std::pair<double, Bay>>;

    Vec2 doorOf(PlaceId place) const { return city_.walks.nodes[city_.places[place].door]; }

    /// If there is room for a car there, nothing else may have it.
    bool claim(const Bay& bay) {
        const Vec2 reach = bay.heading * 1.5;
        if (!city_.bounds.contains(bay.centre) || taken_.touch(bay.centre, kHalfCar + 0.2) ||
            taken_.touch(bay.centre + reach, kHalfCar + 0.1) ||
            taken_.touch(bay.centre - reach, kHalfCar + 0.1))
            return false;
        taken_.add(std::array{bay.centre - reach, bay.centre + reach}, kHalfCar);
        return true;
    }

    /// On the road if it is wide enough, or else behind the pavement.
    Spots spotsBeside(LaneId id) {
        const Lane& lane = city_.roads.lanes[id];
        const Polyline line(lane.points());
        Spots spots;
        for (int slot = 0; (slot + 1) * kBayLength < line.length(); ++slot) {
            const double offset = (slot + 0.5) * kBayLength;
            if (lane.levelAt(offset) != 0)
                continue;
            const Vec2 heading = line.directionAt(offset);
            const Vec2 toKerb = heading.turnedRight() * (city_.roads.drivesOnLeft ? -1 : 1);
            for (const double aside : {2.3, 4.2, 5.2}) {
                if (const Bay bay{line.pointAt(offset) + toKerb * aside, heading}; claim(bay)) {
                    spots.emplace_back(offset, bay);
                    break;
                }
            }
        }
        return spots;
    }

    /// In rows along its longest side.
    std::vector<Bay> baysOn(const Polygon& plan) {
        Vec2 along;
        Vec2 origin;
        forEachSide(plan, [&](Vec2 a, Vec2 b) {
            if ((b - a).length() > along.length())
                std::tie(origin, along) = std::pair(a, b - a);
        });
        along = along.unit();
        const Vec2 inward = -along.turnedRight();
        Ring turned;
        for (const Vec2 corner : plan.rings.front())
            turned.push_back({(corner - origin).dot(along), (corner - origin).dot(inward)});
        const Rect room = boundsOf(turned);
        std::vector<Bay> bays;
        for (int row = 0; row * (kBayLength + kAisle) < room.size().y; ++row) {
            for (int column = 0; (column + 1) * kBayWidth < room.size().x; ++column) {
                const Vec2 centre = origin + along * (room.low.x + (column + 0.5) * kBayWidth) +
                                    inward * (room.low.y + row * (kBayLength + kAisle) + 2.5);
                if (const Bay bay{centre, -inward};
                    plan.contains(centre + inward * 2) && plan.contains(centre - inward * 2) && claim(bay))
                    bays.push_back(bay);
            }
        }
        return bays;
    }

    const City& city_;
    IdVector<PlaceId, std::vector<Bay>> bays_;
    std::deque<Polygon> boxes_;
    Obstacles taken_;
};

} // namespace

IdVector<PlaceId, std::vector<Bay>> mapBaysOf(const City& city) {
    Warden warden(city);
    warden.markKerbs();
    warden.markCarParks();
    return warden.take();
}

} // namespace workaday
