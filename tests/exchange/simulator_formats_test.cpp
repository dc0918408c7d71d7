// The exports for MATSim and SUMO, against the rules of those programs.
#include "exchange/footways.h"
#include "support/format_fixture.h"

namespace workaday {
namespace {

using testing::HasSubstr;

double secondsIn(const std::string& clock) {
    return std::stod(clock) * 3600 + std::stod(clock.substr(clock.size() - 5)) * 60 +
           std::stod(clock.substr(clock.size() - 2));
}

std::vector<std::string> wordsIn(const std::string& text) {
    std::istringstream words(text);
    return {std::istream_iterator<std::string>(words), {}};
}

/// Over the links of that mode, or over all for "".
bool isStronglyConnected(const XmlElement& network, const std::string& mode) {
    for (const auto& [tail, head] : {std::pair{"from", "to"}, {"to", "from"}}) {
        std::map<std::string, std::vector<std::string>> next;
        for (const XmlElement& link : network.child("links").children) {
            if (mode.empty() || link["modes"] == mode) {
                next[link[tail]].push_back(link[head]);
                next[link[head]];
            }
        }
        if (next.empty())
            return false;
        std::set reached{next.begin()->first};
        for (std::vector open{next.begin()->first}; !open.empty();) {
            const std::string here = open.back();
            open.pop_back();
            std::ranges::copy_if(next[here], std::back_inserter(open),
                                 [&](const std::string& node) { return reached.insert(node).second; });
        }
        if (reached.size() != (mode.empty() ? network.child("nodes").children.size() : next.size()))
            return false;
    }
    return true;
}

class SimulatorExport : public FormatExport {
protected:
    /// Returns how many legs there are of each mode.
    std::map<std::string, int> checkMatsim() const {
        const XmlElement network = xml("network.xml");
        std::map<std::string, Vec2> nodes;
        for (const XmlElement& node : network.child("nodes").children)
            EXPECT_TRUE(nodes.emplace(node["id"], Vec2{node.number("x"), node.number("y")}).second);
        std::set<std::string> links;
        for (const XmlElement& link : network.child("links").children) {
            EXPECT_TRUE(links.insert(link["id"]).second);
            EXPECT_GT(link.number("length"), (nodes.at(link["to"]) - nodes.at(link["from"])).length());
        }
        std::map<std::string, int> legs;
        std::set<std::string> people;
        for (const XmlElement& person : xml("population.xml").children) {
            if (person.name != "person")
                continue;
            EXPECT_TRUE(people.insert(person["id"]).second);
            const std::vector<XmlElement>& steps = person.child("plan").children;
            EXPECT_EQ(steps.size() % 2, 1U);
            double now = 0;
            for (std::size_t index = 0; index < steps.size(); ++index) {
                const XmlElement& step = steps[index];
                EXPECT_EQ(step.name, index % 2 == 0 ? "activity" : "leg");
                if (step.name == "leg") {
                    ++legs[step["mode"]];
                    EXPECT_EQ(secondsIn(step["dep_time"]), now);
                    now += step.has("trav_time") ? secondsIn(step["trav_time"]) : 0;
                    continue;
                }
                EXPECT_TRUE(!step.has("link") || links.contains(step["link"]));
                EXPECT_TRUE(!step.has("start_time") || secondsIn(step["start_time"]) == now);
                EXPECT_EQ(step.has("end_time"), index + 1 < steps.size());
                if (step.has("end_time")) {
                    EXPECT_LE(std::exchange(now, secondsIn(step["end_time"])), secondsIn(step["end_time"]));
                }
            }
        }
        EXPECT_TRUE(isStronglyConnected(network, ""));
        for (const auto& [mode, count] : legs)
            EXPECT_TRUE(isStronglyConnected(network, mode)) << mode;
        return legs;
    }

    /// Returns how many walks there are.
    int checkSumoPeople() const {
        std::map<std::string, XmlElement> edges;
        for (const XmlElement& edge : xml("city.edg.xml").children) {
            EXPECT_NE(edge["from"], edge["to"]);
            edges[edge["id"]] = edge;
        }
        int walks = 0;
        double departure = 0;
        for (const XmlElement& person : xml("people.rou.xml").children) {
            EXPECT_LE(std::exchange(departure, person.number("depart")), person.number("depart"));
            EXPECT_GE(person.children.size(), 2U);
            std::string here;
            for (const XmlElement& step : std::span(person.children).subspan(1)) {
                const std::vector<std::string> way =
                    step.name == "stop" ? std::vector{step["lane"].substr(0, step["lane"].find('_'))}
                    : step.has("edges") ? wordsIn(step["edges"])
                                        : std::vector{step["from"], step["to"]};
                EXPECT_TRUE(here.empty() || here == way.front()) << person["id"];
                here = way.back();
                for (const std::string& edge : way)
                    EXPECT_EQ(edges.at(edge)["allow"], "pedestrian");
                EXPECT_LE(step.number(step.name == "stop" ? "endPos" : "arrivalPos"),
                          edges.at(here).number("length"));
                walks += step.name == "walk" ? 1 : 0;
            }
        }
        return walks;
    }

    void checkInSumo(const std::string& netconvert) const {
        const std::string offline = " --xml-validation never";
        ASSERT_TRUE(accepts(netconvert + offline));
        ASSERT_TRUE(accepts(
            "duarouter -n city.net.xml -r cars.rou.xml,people.rou.xml -o routed.xml --xml-validation.net never" +
            offline));
        ASSERT_TRUE(
            accepts("sumo -c city.sumocfg --no-step-log --duration-log.statistics --xml-validation.net never "
                    "--xml-validation.routes never" +
                    offline));
        EXPECT_THAT(bytes("said.txt"), HasSubstr(fmt::format("(avg of {} walks)", checkSumoPeople())));
        EXPECT_THAT(bytes("said.txt"),
                    HasSubstr(fmt::format("Inserted: {}\n", xml("cars.rou.xml").children.size() - 3)));
    }
};

TEST_F(SimulatorExport, MatsimHasALegForEachArrivalAndAStatedCoordinateSystemWithoutCars) {
    recordStreet();
    exportAs("csv");
    exportAs("matsim", {"--latitude", "-45", "--longitude", "-75"});
    const auto legs = std::ranges::count_if(
        table("trips"), [](const CsvRow& trip) { return trip.at("outcome") != "diverted"; });
    EXPECT_THAT(checkMatsim(), testing::ElementsAre(testing::Pair("walk", legs)));

    // The anchor is on the middle of zone 18, and 45° of a meridian are 4,984,944.38 m.
    const XmlElement population = xml("population.xml");
    EXPECT_EQ(population.child("attributes").child("attribute").text, "EPSG:32718");
    const XmlElement& first = population.child("person").child("plan").child("activity");
    const CsvRow home = table("places").at(std::stoi(table("people").at(0).at("home")));
    EXPECT_NEAR(first.number("x"), 500'000 + 0.9996 * numberIn(home, "door_x"), 0.02);
    EXPECT_NEAR(first.number("y"), 10'000'000 + 0.9996 * (numberIn(home, "door_y") - 4'984'944.38), 0.02);
    EXPECT_EQ(population.child("person").child("attributes").child("attribute").text,
              table("people").at(0).at("name"));
}

TEST_F(SimulatorExport, TripsCsvSaysWhichTripsWereDriven) {
    recordIsland();
    exportAs("csv");
    std::map<std::string, std::vector<double>> drives;
    for (const CsvRow& event : table("events"))
        if (event.at("event") == "drove")
            drives[event.at("person")].push_back(numberIn(event, "seconds"));
    std::map<std::string, int> counts;
    for (const CsvRow& trip : table("trips")) {
        const bool isDriven = std::ranges::any_of(drives[trip.at("person")], [&](double seconds) {
            return seconds >= numberIn(trip, "start_seconds") && seconds < numberIn(trip, "end_seconds");
        });
        EXPECT_EQ(trip.at("mode"), isDriven ? "car" : "walk");
        ++counts[trip.at("mode")];
    }
    EXPECT_GT(std::min(counts["car"], counts["walk"]), 10);
}

TEST_F(SimulatorExport, PlansHoldTogetherWithTowersCarsVisitorsAndSpansThatCutTrips) {
    const std::vector<std::string> span{"--from", "1 08:20", "--to", "1 17:20"};
    recordIsland();
    exportAs("matsim", span);
    exportAs("sumo", span);
    EXPECT_GT(checkMatsim()["car"], 10);
    EXPECT_GT(checkSumoPeople(), 50);

    record("highrise", {"people.count=150"});
    exportAs("matsim", span);
    exportAs("sumo", span);
    EXPECT_GT(checkMatsim()["walk"], 150);
    EXPECT_THAT(bytes("population.xml"), HasSubstr("on_the_way"));
    checkSumoPeople();

    record("state-fair", {"people.count=60"});
    exportAs("matsim");
    exportAs("sumo");
    EXPECT_GT(checkMatsim()["walk"], 60);
    EXPECT_GT(checkSumoPeople(), 60);
}

TEST_F(SimulatorExport, BothGoOnAfterAnEditAndSayWhatTheyCouldNotFollow) {
    recordStreet(R"("build restaurant from -20,0 to -8,12 since 1 09:00")");
    EXPECT_THAT(exportAs("matsim"), HasSubstr("an edit changed the streets at \"1 09:00\""));
    EXPECT_THAT(exportAs("sumo"), HasSubstr("an edit changed the pavements at \"1 09:00\""));
    exportAs("csv");
    checkMatsim();
    EXPECT_THAT(bytes("population.xml"), HasSubstr(">" + table("places").at(3).at("name") + "<"));
    EXPECT_GE(checkSumoPeople(), std::ssize(table("trips")));
    EXPECT_EQ(exportAs("matsim", {"--from", "1 09:00"}) + exportAs("sumo", {"--to", "1 09:00"}), "");
}

TEST_F(SimulatorExport, AMapsNetworkHasItsBendsAndOnlyItsTurns) {
    recordMap();
    exportAs("matsim");
    exportAs("sumo");
    EXPECT_GT(checkMatsim()["car"], 20);
    EXPECT_GT(checkSumoPeople(), 100);

    std::map<std::string, XmlElement> edges;
    for (const XmlElement& edge : xml("city.edg.xml").children) {
        edges[edge["id"]] = edge;
        if (edge.has("name") && edge["name"] == "Spur") {
            EXPECT_GE(wordsIn(edge["shape"]).size(), 3U);
        }
    }
    std::set<std::pair<std::string, std::string>> turns;
    std::set<std::pair<std::string, std::string>> streets;
    for (const XmlElement& turn : xml("city.con.xml").children) {
        if (!turn.has("to"))
            continue;
        turns.emplace(turn["from"], turn["to"]);
        streets.emplace(edges.at(turn["from"])["name"], edges.at(turn["to"])["name"]);
        EXPECT_EQ(edges.at(turn["from"])["to"], edges.at(turn["to"])["from"]);
    }
    EXPECT_FALSE(streets.contains({kAwkward, "Spur"}));
    EXPECT_TRUE(streets.contains({"Spur", kAwkward}));
    EXPECT_TRUE(streets.contains({"Spur", "Spur"}));
    for (const XmlElement& vehicle : xml("cars.rou.xml").children) {
        const auto route = vehicle.name == "vehicle" ? wordsIn(vehicle.child("route")["edges"]) : wordsIn("");
        for (std::size_t index = 1; index < route.size(); ++index)
            EXPECT_TRUE(turns.contains({route[index - 1], route[index]}));
    }
}

TEST(Footways, JoinEdgesBetweenForksAndSplitARing) {
    WalkGraph square;
    for (const Vec2 corner : {Vec2{0, 0}, {10, 0}, {10, 20}, {0, 20}})
        square.nodes.add(corner);
    for (const auto& [a, b, length] :
         {std::array{0, 1, 10'000}, {2, 1, 20'000}, {2, 3, 10'000}, {3, 0, 20'000}})
        square.edges.add({NodeId(a), NodeId(b), length});
    const Footways ring(square);
    ASSERT_EQ(ring.ways().size(), 3U);
    EXPECT_EQ(ring.ways()[FootwayId(0)].length, 30);
    EXPECT_EQ(ring.positionOf({EdgeId(1), 5'000}).along, 25);

    square.edges[EdgeId(3)].isClosed = true;
    const Footways line(square);
    ASSERT_EQ(line.ways().size(), 1U);
    EXPECT_EQ(line.positionOf({EdgeId(2), 10'000}).along, 40);
}

TEST_F(SimulatorExport, SumoWalksAndDrivesTheIslandAMapAndAnEditedCityWithoutCars) {
    if (!isInstalled("sumo"))
        GTEST_SKIP() << "sumo is not installed";
    const std::vector<std::string> morning{"--from", "1 08:00", "--to", "1 10:00"};
    const std::string plain = "netconvert -n city.nod.xml -e city.edg.xml -o city.net.xml";
    recordIsland();
    exportAs("sumo", morning);
    checkInSumo("netconvert -c city.netccfg");
    recordMap();
    exportAs("sumo", morning);
    checkInSumo("netconvert -c city.netccfg");
    checkInSumo(plain);
    recordStreet(R"("build restaurant from -20,0 to -8,12 since 1 08:30")");
    exportAs("sumo", morning);
    checkInSumo(plain);
}

} // namespace
} // namespace workaday
