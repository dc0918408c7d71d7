#include "support/command_line.h"
#include "support/csv_reading.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace workaday {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string kLinks = "from,to,free_time,capacity\n";
const std::string kDemand = "origin,destination,trips\n";
const std::string kOneLink = kLinks + "Home,Work,10,100\n";
const std::string kOnePair = kDemand + "Home,Work,200\n";

class Assign : public testing::Test {
protected:
    Outcome assign(const std::string& links, const std::string& demand,
                   std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {"assign", "--links", folder.write("links.csv", links), "--demand",
                                         folder.write("demand.csv", demand), "--out", out});
        return cli(options);
    }

    void expectRefusal(const Outcome& outcome, const std::string& message) const {
        EXPECT_EQ(outcome.exitCode, 2) << message;
        EXPECT_EQ(outcome.results, "");
        EXPECT_THAT(outcome.errors, HasSubstr(message));
        EXPECT_THAT(namesIn(folder.pathOf("")), ElementsAre("demand.csv", "links.csv"));
    }

    ScratchFolder folder;
    std::string out = folder.pathOf("flows.csv");
};

TEST_F(Assign, WritesEachLinksFlowAndTimeAndReportsTheGap) {
    const Outcome outcome = assign(kOneLink + "Work,Home,3,100\n", kOnePair);
    EXPECT_EQ(outcome.exitCode, 0);
    EXPECT_EQ(outcome.errors, "");
    EXPECT_THAT(outcome.results, HasSubstr("relative gap  0.00000000\n"));
    EXPECT_EQ(bytesOf(out), "from,to,flow,time\r\nHome,Work,200,34\r\nWork,Home,0,3\r\n");
}

TEST_F(Assign, FindsBraessFlowsInASpreadsheetsFiles) {
    const Outcome outcome = assign("\xEF\xBB\xBF"
                                   "Braess;;;;;\r\nFrom;To;Free time;Capacity;Alpha;Beta\r\n;;;;;\r\n"
                                   "S;A;1E-06;1;1E+07;1\r\nA;T;50;1;0,02;1\r\nS;B;50;1;0,02;1\r\n"
                                   "B;T;0,000001;1;10000000;1\r\nA;B;10;1;0,1;1\r\n",
                                   "trips\torigin\tdestination\n2,5\ts\tt\n3,5\tS\tT\n", {"--json"});
    const nlohmann::json report = nlohmann::json::parse(outcome.results);
    EXPECT_EQ(report["trips"], 6);
    EXPECT_NEAR(report["total_time"], 6 * 92, 0.1);
    EXPECT_LT(report["relative_gap"], 1e-4);
    std::vector<double> flows;
    for (const CsvRow& row : readCsv(out))
        flows.push_back(numberIn(row, "flow"));
    EXPECT_THAT(flows, testing::Pointwise(testing::DoubleNear(0.002), {4, 2, 2, 4, 2}));
}

TEST_F(Assign, NamesStayTextAndBlankCellsTakeTheDefaults) {
    assign(
        "from,to,free_time,capacity,beta,alpha\n01,1,10,100,,\n1,1.0,10,100,1\n1.0,\"Bad Tölz, Süd\",10,100,,1\n",
        kDemand + "01,\"Bad Tölz, Süd\",200\n");
    EXPECT_EQ(bytesOf(out),
              "from,to,flow,time\r\n01,1,200,34\r\n1,1.0,200,13\r\n1.0,\"Bad Tölz, Süd\",200,170\r\n");
}

TEST_F(Assign, NoTripsLeaveTheLinksFree) {
    EXPECT_EQ(assign(kOneLink, kDemand + "Work,Home,0\nHome,Home,5\n").exitCode, 0);
    EXPECT_EQ(bytesOf(out), "from,to,flow,time\r\nHome,Work,0,10\r\n");
}

TEST_F(Assign, TakesCyclesAndDecayAndWarnsOfFlowsThatHaveNotSettled) {
    const Outcome outcome = assign(kLinks + "a,b,1,1\na,b,900,1000\n", kDemand + "a,b,1000\n",
                                   {"--cycles", "1", "--decay", "0.01", "--json"});
    const nlohmann::json report = nlohmann::json::parse(outcome.results);
    EXPECT_EQ(report["cycles"], 1);
    EXPECT_EQ(report["decay"], 0.01);
    EXPECT_THAT(outcome.errors, HasSubstr("have not settled"));
}

TEST_F(Assign, WarnsOfLikelySlips) {
    const Outcome outcome =
        assign("from,to,free_time,capacity,alfa\nHome,Work,1,1,2\nwork,Home,1,1,2\n", kOnePair);
    EXPECT_EQ(outcome.exitCode, 0);
    EXPECT_THAT(outcome.errors,
                HasSubstr("links.csv:1: the column \"alfa\" is not read; did you mean alpha?"));
    EXPECT_THAT(outcome.errors, HasSubstr("\"Work\" and \"work\" are taken as two nodes"));
    EXPECT_THAT(outcome.errors, HasSubstr("links.csv:3: no other row of either file names \"work\""));
}

TEST_F(Assign, NamesTheLineOfABadLink) {
    const std::pair<std::string, std::string> cases[] = {
        {kOneLink + "\na,b,1,-5\n", "links.csv:4: capacity: cannot be -5; use a number above 0"},
        {kOneLink + "a,b,1,0\n", "links.csv:3: capacity: cannot be 0"},
        {kOneLink + "a,b,-1,5\n", "links.csv:3: free_time: cannot be -1"},
        {kOneLink + "a,b,soon,5\n", "links.csv:3: free_time: \"soon\" is not a number"},
        {kOneLink + "a,b,1\n", "links.csv:3: capacity: is blank"},
        {kOneLink + "a,,1,5\n", "links.csv:3: to: is blank"},
        {kOneLink + "a,b,0,1e-300\n", "links.csv:3: with all 200 trips on it"},
        {kOneLink + std::string(201, 'a') + ",b,1,5\n", "longer than the limit of 200 bytes"},
        {"from,to,free_time,capacity,beta\na,b,1,5,400\n", "links.csv:2: beta: cannot be 400"},
        {"Roads\nfrom,to,free_time\na,b,1\n", "links.csv:2: the header has no column capacity"},
        {kLinks, "links.csv: there are no rows"},
    };
    for (const auto& [links, message] : cases)
        expectRefusal(assign(links, kOnePair), message);
}

TEST_F(Assign, NamesTheLineOfBadDemand) {
    const std::pair<std::string, std::string> cases[] = {
        {kOnePair + "Home,Wrok,1\n", "demand.csv:3: destination: unknown node \"Wrok\"; did you mean Work?"},
        {kOnePair + "Home,Z\xFCrich,1\n", "save both files as UTF-8"},
        {kOnePair + "9,Work,1\n", "demand.csv:3: origin: unknown node \"9\"; no link of"},
        {kOnePair + "Work,Home,0\nWork,Home,1\n", R"(demand.csv:4: there is no route from "Work" to "Home")"},
        {kOnePair + "Home,Work,-1\n", "demand.csv:3: trips: cannot be -1"},
        {kOnePair + "Home,Work,\"1,200\"\n", "demand.csv:3: trips: 1,200 may have a thousands separator"},
        {kOneLink, "demand.csv:1: there is no header"},
    };
    for (const auto& [demand, message] : cases)
        expectRefusal(assign(kOneLink, demand), message);
}

TEST_F(Assign, RefusesBadOptionsAndWhatIsPastItsLimits) {
    for (const std::string decay : {"0", "1", "-0.5", "nan", "fast"})
        expectRefusal(assign(kOneLink, kOnePair, {"--decay", decay}), "--decay: cannot be " + decay);
    expectRefusal(assign(kOneLink, kOnePair, {"--cycles", "0"}), "--cycles: cannot be 0");

    std::string links = kOneLink;
    for (int link = 1; link < 100'000; ++link)
        links += "a,b,1,1\n";
    expectRefusal(assign(links, kOnePair, {"--cycles", "5000"}), "use --cycles 3125 or fewer");
    expectRefusal(assign(links + "a,b,1,1\n", kOnePair),
                  "links.csv:100002: there are more links than the limit");
}

TEST_F(Assign, OverwritesNeitherAnInputNorOnFailureAnEarlierOutput) {
    out = folder.pathOf("./links.csv");
    expectRefusal(assign(kOneLink, kOnePair), "is one of the inputs");
    EXPECT_EQ(bytesOf(out), kOneLink);
    out = folder.pathOf("absent/flows.csv");
    expectRefusal(assign(kOneLink, kOnePair), "cannot be written");

    out = folder.write("flows.csv", "earlier");
    EXPECT_EQ(assign(kOneLink, kDemand + "Work,Home,1\n").exitCode, 2);
    EXPECT_EQ(bytesOf(out), "earlier");
}

} // namespace
} // namespace workaday
