// People's walks and stops as SUMO's persons: people.rou.xml.
#pragma once

#include "city/walk_index.h"
#include "exchange/footways.h"
#include "exchange/format_writer.h"
#include "exchange/plan_spool.h"

namespace workaday {

/// A driver leaves SUMO's people at their car and comes back as another person where they park. So each file
/// of routes runs without the other, and nobody misses their car.
class SumoPeople {
public:
    /// It refers to the footways, which are those of the commission's world.
    SumoPeople(const FormatWriter::Commission& commission, const Footways& footways);

    void enter(const std::shared_ptr<const World>& world);
    /// Whether the walks are still those of the footways. If not, SUMO is left to find people's ways.
    bool hasFirstWalks() const { return hasFirstWalks_; }

    void appear(const Person& person, Time time);
    void stay(const Stay& stay);
    void part(const TracedTrip& trip);
    void finish(const Progress& progress);

private:
    struct Walker {
        /// How many of SUMO's persons they have been.
        int lives = 0;
        /// None until the person has walked or stopped.
        Footways::Position at;
        std::string name;
    };

    void open(PersonId person, const std::string& name, Time time);
    /// Completes the opening tag, if this is the person's first step.
    void add(PersonId person, Footways::Position start, const std::string& step);
    void stop(PersonId person, Footways::Position where, Time until, std::string_view purpose);
    Footways::Position positionOf(Spot spot) const;
    /// Empty if the walk jumps or turns back, which a route of SUMO's cannot.
    std::string edgesOf(const TripPart& walk, FootwayId start) const;

    FormatWriter::Commission commission_;
    const Footways& footways_;
    StagedFile& file_;
    PlanSpool spool_;
    IdVector<PersonId, Walker> walkers_;
    std::shared_ptr<const World> world_;
    bool hasFirstWalks_ = true;
    std::optional<WalkIndex> firstWalks_;
};

} // namespace workaday
