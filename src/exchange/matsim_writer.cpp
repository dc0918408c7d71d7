// A run as MATSim's network and population (v6): a plan of activities and legs for each person.
#include "base/phrase.h"
#include "exchange/format_writer.h"
#include "exchange/matsim_network.h"
#include "exchange/plan_spool.h"
#include "exchange/quoting.h"
#include "mind/journey.h"

namespace workaday {
namespace {

std::string hoursOf(Duration duration) {
    const std::int64_t seconds = duration / kSecond;
    return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

class MatsimWriter final : public FormatWriter {
public:
    explicit MatsimWriter(const Commission& commission)
        : commission_(commission), network_(commission.world, commission.plan.origin),
          networkFile_(commission.files.add(kMatsimFiles[0])),
          population_(commission.files.add(kMatsimFiles[1])),
          spool_(commission.files.pathOf(kMatsimFiles[1]), commission.world.population().size()),
          agents_(commission.world.population().size()) {}

    void enter(const std::shared_ptr<const World>& world, Time time) override;
    void appear(const Person& person, Time time) override;
    void vanish(PersonId person) override;
    void stay(const Stay& stay) override;
    void trip(const TracedTrip& trip) override;
    void finish(const Progress& progress) override;

private:
    struct Agent {
        /// How many have had this person's number so far.
        int lives = 0;
        /// When their latest activity ended; none before the first, and after the last.
        std::optional<Time> left;
        // Of their trips since then, which make one leg.
        bool hasDriven = false;
        PlaceId goal;
        ActivityId purpose;
    };

    std::string clockOf(Time time) const;
    std::string whereabouts(PlaceId place) const;
    std::string whereabouts(Vec2 point) const;
    /// Empty if no activity comes before it. With no arrival, its time is left open.
    std::string takeLeg(PersonId person, std::optional<Time> arrival);

    Commission commission_;
    MatsimNetwork network_;
    StagedFile& networkFile_;
    StagedFile& population_;
    PlanSpool spool_;
    IdVector<PersonId, Agent> agents_;
    std::shared_ptr<const World> world_;
};

void MatsimWriter::enter(const std::shared_ptr<const World>& world, Time time) {
    world_ = world;
    const City& first = commission_.world.city();
    std::vector<std::string>& warnings = commission_.result.warnings;
    if (warnings.empty() && &world->city() != &first && time < commission_.plan.period.to &&
        (world->city().walks != first.walks || world->city().roads.lanes != first.roads.lanes))
        warnings.push_back(
            say("an edit changed the streets at \"{}\", and MATSim takes one network; it is that "
                "of the period's start, and the plans go on to its end",
                formatTime(time)));
}

void MatsimWriter::appear(const Person& person, Time /*time*/) {
    const PersonId id = person.id();
    const int life = agents_[id].lives++;
    const GroupId group = person.particulars().group;
    spool_.open(id,
                fmt::format("  <person id=\"{}{}\">\n    <attributes>\n{}{}{}    </attributes>\n"
                            "    <plan selected=\"yes\">\n",
                            id.index(), life == 0 ? "" : fmt::format(".{}", life),
                            matsimAttribute(6, "name", person.name()),
                            group ? matsimAttribute(6, "group", world_->scenario().groups[group].name) : "",
                            matsimAttribute(6, "carAvail", ownsCar(id, *world_) ? "always" : "never")));
}

/// A plan cannot end with a leg, so someone who is on the way gets to where they were going.
void MatsimWriter::vanish(PersonId person) {
    const Agent agent = agents_[person];
    if (!agent.left || !agent.goal)
        return;
    spool_.add(person, fmt::format("{}      <activity type=\"{}\"{}/>\n", takeLeg(person, std::nullopt),
                                   agent.purpose ? xmlText(world_->scenario().activities[agent.purpose].name)
                                                 : "idle",
                                   whereabouts(agent.goal)));
}

void MatsimWriter::stay(const Stay& stay) {
    const Scenario& scenario = world_->scenario();
    std::string text = takeLeg(stay.person, stay.period.from);
    const bool isFirst = text.empty();
    text += fmt::format(R"(      <activity type="{}"{})", xmlText(stay.purpose(scenario)),
                        whereabouts(stay.place));
    if (!isFirst)
        text += fmt::format(R"( start_time="{}")", clockOf(stay.period.from));
    if (!stay.isLast) {
        text += fmt::format(R"( end_time="{}")", clockOf(stay.period.to));
        agents_[stay.person].left = stay.period.to;
    }
    text += ">\n        <attributes>\n" + matsimAttribute(10, "place", std::to_string(stay.place.index())) +
            matsimAttribute(10, "placeName", world_->city().titleOf(stay.place)) +
            "        </attributes>\n      </activity>\n";
    spool_.add(stay.person, text);
}

void MatsimWriter::trip(const TracedTrip& trip) {
    if (!trip.person())
        return;
    Agent& agent = agents_[trip.person()];
    if (!agent.left) { // nor can a plan begin with a leg
        const std::string where =
            trip.parts.empty() ? whereabouts(trip.to) : whereabouts(trip.parts.front().path.front().point);
        spool_.add(trip.person(), fmt::format("      <activity type=\"on_the_way\"{} end_time=\"{}\"/>\n",
                                              where, clockOf(trip.period.from)));
        agent.left = trip.period.from;
    }
    agent.hasDriven = agent.hasDriven || trip.isDriven();
    agent.goal = trip.to;
    agent.purpose = trip.activity;
}

void MatsimWriter::finish(const Progress& progress) {
    network_.write(networkFile_);
    population_.write(kXmlDeclaration);
    population_.write(
        "<!DOCTYPE population SYSTEM \"http://www.matsim.org/files/dtd/population_v6.dtd\">\n<population>\n");
    population_.write(network_.attributes());
    spool_.pourInto(population_, "    </plan>\n  </person>\n", progress);
    population_.write("</population>\n");
}

/// Hours count on past 24, from the midnight before the span.
std::string MatsimWriter::clockOf(Time time) const {
    return hoursOf(time - floorTo(commission_.plan.period.from, kDay));
}

std::string MatsimWriter::whereabouts(PlaceId place) const {
    const City& city = world_->city();
    const std::string link = network_.linkAt(city, place);
    return whereabouts(city.walks.nodes[city.places[place].door]) +
           (link.empty() ? "" : fmt::format(R"( link="{}")", link));
}

std::string MatsimWriter::whereabouts(Vec2 point) const {
    const Vec2 position = network_.positionOf(point);
    return fmt::format(R"( x="{:.2f}" y="{:.2f}")", position.x, position.y);
}

std::string MatsimWriter::takeLeg(PersonId person, std::optional<Time> arrival) {
    const Agent agent = std::exchange(agents_[person], {.lives = agents_[person].lives});
    if (!agent.left)
        return {};
    ++commission_.result.trips;
    const Time left = floorTo(*agent.left, kSecond);
    return fmt::format("      <leg mode=\"{}\" dep_time=\"{}\"{}/>\n", agent.hasDriven ? "car" : "walk",
                       clockOf(left),
                       arrival ? fmt::format(R"( trav_time="{}")", hoursOf(*arrival - left)) : "");
}

} // namespace

std::unique_ptr<FormatWriter> makeMatsimWriter(const FormatWriter::Commission& commission) {
    return std::make_unique<MatsimWriter>(commission);
}

} // namespace workaday
