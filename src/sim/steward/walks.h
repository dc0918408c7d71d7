// Takes walkers along their paths among cars, and stops them at each kerb until they may cross.
#pragma once

#include "record/road_details.h"
#include "sim/steward/settlement.h"
#include "traffic/road_state.h"

#include <map>

namespace workaday {

/// Someone who need not wait makes no event by crossing, so all that it holds follows from people's walks.
class Walks {
public:
    explicit Walks(RoadState& roads) : roads_(roads) {}

    /// To their car if the setout names one, and otherwise to where they are heading.
    void begin(const Settlement& at, PersonId id, Spot from, Setout setout);
    /// For anyone whose timer has rung.
    void goOn(const Settlement& at, PersonId id);
    /// Before each step of the traffic.
    void letWaitersCross(const Settlement& at);
    /// At the start of a window, after a checkpoint or an input.
    void reconsider(const Settlement& at);

    bool isAnyoneWaiting() const { return !waiting_.empty(); }
    /// Adds the bodies of those who are on a crossing then.
    void addCrossers(Time time, std::vector<Body>& bodies) const;

private:
    /// A crossing on someone's path.
    struct Traverse {
        Time reached;
        Time left;
        CrossingId crossing;
        Route::Stretch stretch;
    };
    struct Crosser {
        PersonId person;
        Time since;
        Time until;
        Vec2 from;
        Vec2 to;
    };

    void setOff(const Settlement& at, PersonId id, Spot from, Setout setout);
    void plan(const Person& person, const Route& route);
    /// Onto the next of their crossings.
    void stepOut(const Settlement& at, PersonId id);

    RoadState& roads_;
    /// Of each walker, the last first.
    std::map<PersonId, std::vector<Traverse>> ahead_;
    std::set<PersonId> waiting_;
    std::vector<Crosser> crossers_;
};

} // namespace workaday
