#include "fuzz/fuzz_targets.h"

#include "analysis/fit/clock_text.h"
#include "analysis/fit/freedom.h"
#include "analysis/fit/target.h"
#include "analysis/headless_run.h"
#include "analysis/sweep/experiment.h"
#include "analysis/warnings.h"
#include "base/error.h"
#include "citygen/map/suggestion.h"
#include "exchange/link_tables.h"
#include "scenario/examples.h"
#include "scenario/reader.h"
#include "scenario/steps.h"
#include "scenario/validation.h"
#include "scenario/writer.h"
#include "sim/engine.h"
#include "support/osm_text.h"
#include "support/scratch_folder.h"

namespace workaday {
namespace {

using Texts = std::vector<std::string>;

void require(bool holds, const char* what) {
    if (!holds)
        throw std::logic_error(what);
}

/// So that one reader's refusal does not keep the input from the next.
template <typename Read>
void unlessRefused(const Read& read) {
    try {
        read();
    } catch (const InputError&) {
        return;
    }
}

const ScratchFolder& scratch() {
    static const ScratchFolder folder;
    return folder;
}

void runFor(std::shared_ptr<const World> world, Duration length) {
    Engine engine(std::move(world));
    advance(engine, engine.now() + length, [](std::span<const Event>, Time) {});
}

/// Takes the front of the input, up to a mark.
std::string takeUpTo(char mark, std::string_view& input) {
    const std::string part(input.substr(0, input.find(mark)));
    input.remove_prefix(std::min(input.size(), part.size() + 1));
    return part;
}

Texts textsBetween(char quote, const std::filesystem::path& path) {
    std::ifstream file(path);
    Texts texts;
    for (std::string text; std::getline(file, text, quote) && std::getline(file, text, quote);)
        texts.push_back(text);
    return texts;
}

void feedRules(std::string_view input) {
    static const World town(
        readScenario("people.count = 6\ncity.blocks = 3\nrules.text = 'fact(1).'\n"
                     "[options.size]\nnumber = 2\n[tables.prices]\nrows = \"name,price\\na,1\\n\"",
                     "town"));
    Scenario scenario = town.scenario();
    applyEdit(scenario, {{"rules", "text"}, std::string(input)});
    if (!findProblem(scenario))
        runFor(std::make_shared<const World>(town, scenario), 2 * kWindow);
}

Texts ruleSeeds() {
    Texts seeds;
    std::ifstream manual(WORKADAY_SOURCE_DIR "/docs/rules.md");
    std::ifstream tutorial(WORKADAY_SOURCE_DIR "/docs/staging-an-event.md");
    for (std::ifstream* page : {&manual, &tutorial}) {
        bool isCode = false;
        for (std::string line; std::getline(*page, line);) {
            if (line.starts_with("```") && (isCode = !isCode))
                seeds.emplace_back();
            else if (isCode)
                seeds.back() += line + '\n';
        }
    }
    for (const Example& example : examples())
        seeds.push_back(loadScenario(std::string(example.name)).rules.text);
    return seeds;
}

Texts ruleWords() {
    return textsBetween('`', WORKADAY_SOURCE_DIR "/docs/rules.md");
}

void feedScenario(std::string_view input) {
    if (input.find("file") != std::string_view::npos || input.find("map") != std::string_view::npos)
        return; // it would read whatever file the input names
    Scenario scenario = readScenario(input, "fuzz.toml");
    require(readScenario(writeScenario(scenario, std::string(input)), "saved.toml") == scenario,
            "it was not saved whole");
    findWarnings(Model(scenario));
    unlessRefused([&] { Experiment(scenario).scenarioOf(0); });
    for (const std::string& free : scenario.fit.free)
        unlessRefused([&] { readFreedom(free, scenario); });

    scenario.people.count = std::min(scenario.people.count, 8);
    scenario.city.blocks = std::min(scenario.city.blocks, 4);
    scenario.city.chunks = std::min(scenario.city.chunks, 2);
    scenario.city.stalls = std::min(scenario.city.stalls, 30);
    if (!findProblem(scenario))
        runFor(std::make_shared<const World>(scenario),
               hasRules(scenario) || hasRoads(scenario) ? kMinute : 3 * kHour);
}

Texts scenarioSeeds() {
    Texts seeds{"fit.free = ['needs.hunger.growth=0:1']\ncity.edits = ['close street at 20,40']\n"};
    for (const std::span<const Example> list : {examples(), exampleExperiments()})
        for (const Example& example : list)
            seeds.emplace_back(example.toml);
    for (const Key& key : keysOf(baseScenario()))
        seeds.push_back(writeEdits({{key, valueAt(baseScenario(), key)}}));
    return seeds;
}

Texts scenarioWords() {
    Texts words{"removed = true", "renames = ", "base = \"empty\"", "nan", "inf", "1e308", "-0"};
    for (const Parameter& parameter : parameters()) {
        words.push_back(parameter.parts.back());
        words.push_back(formatValue(parameter.range.most));
        words.insert(words.end(), parameter.choices.begin(), parameter.choices.end());
    }
    return words;
}

void feedCsv(std::string_view input) {
    unlessRefused([&] {
        const std::string written = writeTarget(readTarget(input, "target.csv", baseScenario()));
        require(writeTarget(readTarget(written, "again.csv", baseScenario())) == written,
                "the target changed");
    });
    unlessRefused([&] {
        static const Scenario ruled =
            readScenario("rules.text = 'fact(1).'\n[tables.prices]\nrows = 'a'", "town");
        Scenario scenario = ruled;
        applyEdit(scenario, {{"tables", "prices", "rows"}, std::string(input)});
        findProblem(scenario);
    });
    const std::string links = scratch().write("links.csv", takeUpTo('~', input));
    const LinkTables tables(links, scratch().write("demand.csv", std::string(input)));
    Assigner assigner(tables.network(), tables.demand());
    tables.refuseWithoutRoute(assigner.pairsWithoutRoute());
    assigner.run({.rounds = 2}, [](double) {});
}

Texts csvSeeds() {
    return {
        "time,sleep,eat\n07:00,0.2,0.1\n08:00-08:15,0.1,\n",
        "Title\r\nTime;Sleep (%)\r\n7 AM;23,5\r\nSource: x\r\n", "activity\t7:00\t8:00\nsleep\t20\t10\n",
        "name,price\n\"a, b\",1.5\nc,2\n",
        "from,to,free_time,capacity,alpha,beta\na,b,1,10,0.15,4\nb,c,2,5,,\n~origin,destination,trips\na,c,7\n"};
}

Texts csvWords() {
    return {"sep=", "\uFEFF", "\xFF\xFE", "%",      "n/a", "1e308", "1,200",
            "from", "to",     "travel",   "\u00A0", "–",   "PM"};
}

/// With the two little languages that have times in them.
void feedTimes(std::string_view input) {
    unlessRefused([&] {
        const Time time = parseTime(input);
        require(parseTime(formatTime(time)) == time, "the time changed");
    });
    unlessRefused([&] {
        if (const std::optional<DayPart> part = readDayPart(input))
            require(part->from < kDay && part->from <= part->to && part->to <= part->from + kDay,
                    "it is not within a day");
    });
    unlessRefused([&] {
        const Step step = readStep(input);
        require(readStep(formatStep(step)) == step, "the step changed");
    });
    const std::string written = formatCityEdit(readCityEdit(input));
    require(formatCityEdit(readCityEdit(written)) == written, "the edit changed");
}

Texts timeSeeds() {
    return {"2 08:05",
            "7:30 PM",
            "From 04:00 to 04:09",
            "do eat for 20-30",
            "pay 1.5",
            "go home",
            "close street at 20,40 since 2 08:00 until 2 10:30"};
}

Texts timeWords() {
    Texts words = textsBetween('`', WORKADAY_SOURCE_DIR "/docs/city-edits.md");
    words.insert(words.end(), {"noon", "midnight", "Uhr", "–", "24:00", "100000"});
    words.insert(words.end(), kVerbs.begin(), kVerbs.end());
    return words;
}

/// Each line is the tags of one more thing in a small town.
void feedMapTags(std::string_view input) {
    const auto tags = [&] { return takeUpTo('\n', input); };
    OsmText map;
    map.addTown(1);
    const std::int64_t road = map.way({{0, 0}, {50, 45}, {100, 100}}, tags());
    const std::int64_t outline = map.box({10, 35}, {30, 60}, tags());
    map.node({20, 40}, tags());
    map.way({{100, 0}, {140, 0}, {140, 40}, {100, 0}}, tags());
    map.wayOf({map.nodeAt({0, 100}), map.node({-40, 100}, tags()), map.nodeAt({-80, 100})}, tags());
    map.relation({{"way", outline, "outer"},
                  {"way", road, "from"},
                  {"node", map.nodeAt({0, 0}), "via"},
                  {"way", road, "to"}},
                 tags());
    Scenario scenario = startOnMap(scratch().write("fuzz.osm", map.text())).scenario;
    scenario.people.count = std::min(scenario.people.count, 8);
    runFor(std::make_shared<const World>(scenario), kMinute);
}

Texts mapSeeds() {
    return {
        "highway=primary|lanes=2|oneway=yes|maxspeed=30 mph|width=7.5|name=A\nbuilding=yes|height=12 m|building:levels=3|"
        "addr:housenumber=4|addr:street=A\namenity=cafe|opening_hours=Mo-Fr 08:00-18:00\nhighway=residential|junction=roundabout\n"
        "highway=crossing|crossing=traffic_signals\nhighway=service|bridge=yes|layer=1\ntype=restriction|restriction=no_u_turn\n",
        "highway=footway|tunnel=yes\nleisure=park\nnatural=tree\nnatural=water\nbarrier=gate\nrailway=rail\ntype=multipolygon|building=office\n"};
}

/// Whatever the importer's source has in quotes.
Texts mapWords() {
    Texts words{"1e308", "-1", "nan", "inf", "99999999999", "0", "3;4", "12'6\""};
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(WORKADAY_SOURCE_DIR "/src/citygen/map"))
        for (const std::string& text : entry.is_regular_file() ? textsBetween('"', entry.path()) : Texts())
            if (text.find_first_of(" /") == std::string::npos)
                words.insert(words.end(), {text, '|' + text + '='});
    return words;
}

Texts noWords() {
    return {};
}

constexpr std::array kTargets{FuzzTarget{"rules", feedRules, ruleSeeds, ruleWords},
                              FuzzTarget{"scenario", feedScenario, scenarioSeeds, scenarioWords},
                              FuzzTarget{"csv", feedCsv, csvSeeds, csvWords},
                              FuzzTarget{"times", feedTimes, timeSeeds, timeWords},
                              FuzzTarget{"run", feedRunFile, runFileSeeds, noWords},
                              FuzzTarget{"map", feedMapTags, mapSeeds, mapWords}};

} // namespace

std::span<const FuzzTarget> fuzzTargets() {
    return kTargets;
}

} // namespace workaday
