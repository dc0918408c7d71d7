// A tower as a compact graph: floor plates are its nodes, and connectors join them from stop to stop.
#pragma once

#include "scenario/floor_plan.h"

#include <optional>

namespace workaday {

/// A stretch of a floor that can be walked in a straight line. Each floor has two numbers, of which a floor
/// without a wall uses the first, so that changing one floor renumbers no other.
using PlateId = Id<struct PlateTag, std::uint16_t>;

class FloorGraph {
public:
    struct Stop {
        int floor = 0;
        PlateId plate;

        bool operator==(const Stop&) const = default;
    };
    /// One connector. Each two neighbouring stops are an edge, which an escalator allows one way only.
    struct Line {
        int tile = 0;
        bool goesUp = false;
        bool goesDown = false;
        /// From the lowest. None if it is closed, or in another tower.
        std::vector<Stop> stops;

        bool operator==(const Line&) const = default;
        bool stopsAt(int floor) const;
    };

    FloorGraph(const Scenario& scenario, DesignId design);
    bool operator==(const FloorGraph&) const = default;

    /// Redoes only the floors and connectors that differ. The tower must be as wide as it was.
    void update(const Scenario& scenario);

    PlateId plateAt(Perch perch) const {
        const int wall = walls_[perch.floor];
        return PlateId(2U * perch.floor + (wall > 0 && perch.tile >= wall ? 1 : 0));
    }
    /// One more than the highest number of a plate.
    std::size_t plateLimit() const { return 2 * walls_.size(); }
    /// The first tile of the floor's second plate, or 0 if it has none.
    int wallOn(int floor) const { return walls_[static_cast<std::size_t>(floor)]; }
    const IdVector<ConnectorId, Line>& lines() const { return lines_; }

    std::size_t nodeCount() const;
    std::size_t edgeCount() const;

    /// A point of the lowest plate that no way leads to from the entrance; or with `isLeaving`, back from.
    std::optional<Perch> firstCutOff(Perch entrance, bool isLeaving) const;

private:
    void setWall(int floor, int tile);
    void setConnector(ConnectorId id, const Connector& connector, const TowerDesign& design);

    DesignId design_;
    std::vector<int> walls_;
    IdVector<ConnectorId, Line> lines_;
    /// What each line was made from.
    IdVector<ConnectorId, std::optional<Connector>> sources_;
};

} // namespace workaday
