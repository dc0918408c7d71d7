// Runs to export in other programs' formats, and readers of those formats that share nothing with the
// writers.
#pragma once

#include "support/command_line.h"
#include "support/csv_reading.h"
#include "support/osm_text.h"
#include "support/scratch_folder.h"

#include <expat.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace workaday {

struct XmlElement {
    std::string name;
    std::map<std::string, std::string> attributes;
    std::string text;
    std::vector<XmlElement> children;

    const std::string& operator[](const std::string& attribute) const { return attributes.at(attribute); }
    double number(const std::string& attribute) const { return std::stod(attributes.at(attribute)); }
    bool has(const std::string& attribute) const { return attributes.contains(attribute); }
    const XmlElement& child(const std::string& wanted) const {
        const auto found = std::ranges::find(children, wanted, &XmlElement::name);
        if (found == children.end())
            throw std::runtime_error(name + " has no " + wanted);
        return *found;
    }
};

/// Throws unless it is well formed.
inline XmlElement parseXml(const std::string& text) {
    using Open = std::vector<XmlElement>;
    Open open(1);
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr),
                                                                         XML_ParserFree);
    XML_SetUserData(parser.get(), &open);
    XML_SetElementHandler(
        parser.get(),
        [](void* data, const char* name, const char** pairs) {
            XmlElement& element = static_cast<Open*>(data)->emplace_back(XmlElement{name});
            for (; *pairs; pairs += 2)
                element.attributes[pairs[0]] = pairs[1];
        },
        [](void* data, const char*) {
            Open& stack = *static_cast<Open*>(data);
            stack[stack.size() - 2].children.push_back(std::move(stack.back()));
            stack.pop_back();
        });
    XML_SetCharacterDataHandler(parser.get(), [](void* data, const char* letters, int count) {
        static_cast<Open*>(data)->back().text.append(letters, count);
    });
    if (XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()), 1) != XML_STATUS_OK)
        throw std::runtime_error(XML_ErrorString(XML_GetErrorCode(parser.get())));
    return open.at(0).children.at(0);
}

class FormatExport : public testing::Test {
protected:
    static constexpr const char* kAwkward = "\"Tom\" & <Jerry's> \\ 食堂";
    static constexpr GeoPoint kMapCentre{-58.4, -34.6};

    void record(const std::string& scenario, const std::vector<std::string>& settings, int days = 1) const {
        std::vector<std::string> arguments{"run", scenario, "--days", std::to_string(days), "--record", run};
        for (const std::string& setting : settings)
            arguments.insert(arguments.end(), {"--set", setting});
        const Outcome outcome = cli(arguments);
        if (outcome.exitCode != 0)
            throw std::runtime_error(outcome.errors);
    }
    void recordIsland(std::vector<std::string> settings = {}) const {
        settings.insert(settings.begin(),
                        {"city.chunks=2", "people.count=80", "traffic.reluctance=0", "traffic.through=10"});
        record("island", settings);
    }
    /// A street of 200 m across the land, with a home, place 1, and an office, place 2.
    void recordStreet(const std::string& edits = {}) const {
        record(folder.write("street.toml", R"(people = {count = 30, walk_speed = 0.4}
[city]
kind = "land"
blocks = 4
block_size = 43
edits = ["draw street from 0,-100 to 0,100", "build home from -20,-62 to -8,-50",
    "build office from 8,40 to 20,52", )" + edits +
                                               "]"),
               {});
    }
    /// A town with a courtyard, a bent street, a dead end, a turning loop, a one-way street off the map and a
    /// forbidden turn.
    void recordMap() const {
        OsmText map(kMapCentre);
        map.addTown(2);
        map.relation({{"way", map.box({230, 20}, {290, 80}, ""), "outer"},
                      {"way", map.box({250, 40}, {270, 60}, ""), "inner"}},
                     std::string("type=multipolygon|building=yes|amenity=restaurant|name=") + kAwkward);
        const std::int64_t bent = map.way({{200, 0}, {300, 0}, {320, 50}, {300, 100}, {200, 100}},
                                          std::string("highway=residential|name=") + kAwkward);
        const std::int64_t spur =
            map.way({{200, 100}, {250, 150}, {280, 200}}, "highway=residential|name=Spur");
        map.relation({{"way", bent, "from"}, {"node", map.nodeAt({200, 100}), "via"}, {"way", spur, "to"}},
                     "type=restriction|restriction=no_right_turn");
        map.way({{0, 100}, {-80, 100}}, "highway=residential|name=Close");
        map.way({{-80, 100}, {-130, 70}, {-160, 100}, {-130, 130}, {-80, 100}},
                "highway=residential|name=Loop|oneway=yes");
        map.box({-185, 95}, {-173, 107}, "building=apartments|building:levels=9");
        map.wayOf({map.nodeAt({0, 0}), map.nodeAt({0, -90}), 999'999}, "highway=secondary|oneway=yes");
        const std::string scenario = folder.pathOf("map.toml");
        cli({"import", folder.write("map.osm", map.text()), "--out", scenario});
        record(scenario,
               {"people.count=60", "people.car_share=0.6", "people.walk_speed=0.5", "traffic.reluctance=0"});
    }

    Outcome tryExport(const std::string& format, std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {"export", run, "--format", format, "--out", out});
        return cli(options);
    }
    /// Returns its warnings.
    std::string exportAs(const std::string& format, const std::vector<std::string>& options = {}) const {
        const Outcome outcome = tryExport(format, options);
        if (outcome.exitCode != 0)
            throw std::runtime_error(outcome.errors);
        return outcome.errors;
    }

    std::string bytes(const std::string& name) const { return bytesOf(out + "/" + name); }
    XmlElement xml(const std::string& name) const { return parseXml(bytes(name)); }
    std::vector<CsvRow> table(const std::string& name) const { return readCsv(out + "/" + name + ".csv"); }
    nlohmann::json features(const std::string& name) const {
        return nlohmann::json::parse(bytes(name + ".geojson")).at("features");
    }

    /// Whether a program is installed, and then whether it succeeds in the export's folder.
    static bool isInstalled(const std::string& program) {
        return std::system(("command -v " + program + " >/dev/null").c_str()) == 0;
    }
    testing::AssertionResult accepts(const std::string& command) const {
        if (std::system(("cd '" + out + "' && " + command + " >said.txt 2>&1").c_str()) == 0)
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << command << ": " << bytes("said.txt");
    }

    ScratchFolder folder;
    std::string run = folder.pathOf("run.workaday");
    std::string out = folder.pathOf("out");
};

} // namespace workaday
