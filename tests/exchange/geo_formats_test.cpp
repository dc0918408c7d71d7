// GeoJSON and kepler.gl, and what all formats share: spans, samples, names, credit and failures.
#include "exchange/quoting.h"
#include "exchange/run_export.h"
#include "record/file/run_reader.h"
#include "support/format_fixture.h"
#include "support/scenes.h"

namespace workaday {
namespace {

using nlohmann::json;
using testing::HasSubstr;

const std::vector<std::string> kAnchor{"--latitude", "-33.5", "--longitude", "-70.6"};
constexpr GeoPoint kAnchored{-70.6, -33.5};

/// In metres from the centre, by the Earth's radii there.
Vec2 groundOf(const json& position, GeoPoint centre) {
    const GeoPoint step = OsmText(centre).earthOf({1000, 1000});
    return {1000 * (position.at(0).get<double>() - centre.longitude) / (step.longitude - centre.longitude),
            1000 * (position.at(1).get<double>() - centre.latitude) / (step.latitude - centre.latitude)};
}

const json& coordinatesOf(const json& feature) {
    return feature.at("geometry").at("coordinates");
}

double areaWithin(const json& ring, GeoPoint centre) {
    double twice = 0;
    for (std::size_t index = 1; index < ring.size(); ++index)
        twice += groundOf(ring[index - 1], centre).cross(groundOf(ring[index], centre));
    return twice / 2;
}

TEST(Quoting, KeepsAnyTextAsTextAndMarksWhatIsNotUnicode) {
    const std::string sound = "a\"b\\c <d> & 'e' ]]> \t\r\n Ωμέγα مقهى 🥚 \x7f";
    EXPECT_EQ(json::parse(jsonText(sound + '\0' + "\x1b\uFFFF")), sound + '\0' + "\x1b\uFFFF");
    const XmlElement element = parseXml("<a b=\"" + xmlText(sound) + "\">" + xmlText(sound) + "</a>");
    EXPECT_EQ(element["b"], sound);
    EXPECT_EQ(element.text, sound);
    EXPECT_EQ(xmlText(std::string("a\0b\x1b\uFFFF", 7)), "a�b��");

    // Latin-1, a lone continuation, an overlong slash, a surrogate, beyond U+10FFFF, and cut short.
    const std::string faulty = "caf\xE9 \x80 \xC0\xAF \xED\xA0\x80 \xF4\x90\x80\x80 \xFF \xE9\xA3";
    EXPECT_EQ(json::parse(jsonText(faulty)), "caf� � �� ��� ���� � ��");
    EXPECT_EQ(xmlText(faulty), "caf� � �� ��� ���� � ��");
}

TEST_F(FormatExport, GeoJsonHasTheTripsVisitsAndFlowsOfOneStreet) {
    recordStreet();
    exportAs("csv");
    exportAs("geojson", kAnchor);
    const json office = features("buildings").at(1);
    EXPECT_EQ(office["properties"]["kind"], "office");
    EXPECT_NEAR(areaWithin(coordinatesOf(office)[0], kAnchored), 12 * 12, 0.5);
    EXPECT_LT((groundOf(coordinatesOf(features("places").at(2)), kAnchored) - Vec2{14, 46}).length(), 0.03);

    const std::vector<CsvRow> rows = table("trips");
    const json trips = features("trips");
    ASSERT_EQ(trips.size(), rows.size());
    ASSERT_GT(rows.size(), 50U);
    double northward = 0;
    int visits = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const CsvRow& row = rows[index];
        const json& about = trips[index]["properties"];
        const json& line = coordinatesOf(trips[index]);
        EXPECT_EQ(about["person"], numberIn(row, "person"));
        EXPECT_EQ(about["end_seconds"], numberIn(row, "end_seconds"));
        EXPECT_EQ(about["outcome"], row.at("outcome"));
        const Vec2 start{numberIn(row, "from_x"), numberIn(row, "from_y")};
        EXPECT_LT((groundOf(line.front(), kAnchored) - start).length(), 0.03);
        for (std::size_t point = 1; point < line.size(); ++point)
            northward +=
                std::abs(groundOf(line[point], kAnchored).y - groundOf(line[point - 1], kAnchored).y);
        if (row.at("outcome") != "arrived")
            continue;
        visits += row.at("to_place") == "2" ? 1 : 0;
        const Vec2 door{numberIn(row, "to_x"), numberIn(row, "to_y")};
        EXPECT_LT((groundOf(line.back(), kAnchored) - door).length(), 0.03);
        EXPECT_NEAR(about["metres_walked"], numberIn(row, "planned_metres"), 0.5);
    }
    EXPECT_EQ(features("places").at(2)["properties"]["visits"], visits);
    EXPECT_EQ(office["properties"]["visits"], visits);
    const json street = features("streets").back()["properties"];
    EXPECT_NEAR(street["walking_flow"], northward / 200, northward / 200 * 0.02);
    EXPECT_EQ(street["driving_flow"], 0);
    EXPECT_THAT(bytes("trips.geojson"), testing::Not(HasSubstr("OpenStreetMap")));
    EXPECT_FALSE(namesIn(out).contains("openstreetmap-credit.txt"));
}

TEST_F(FormatExport, AMapKeepsItsPlaceCourtyardsBendsAndNamesAndEveryFileHasItsCredit) {
    recordMap();
    for (const std::string_view format : kRunFormatNames)
        exportAs(std::string(format));
    for (const std::string& name : namesIn(out)) {
        const std::string text = bytes(name.ends_with(".csv") ? "openstreetmap-credit.txt" : name);
        EXPECT_TRUE(text.find("© OpenStreetMap contributors") != text.npos && text.find("ODbL") != text.npos)
            << name;
    }
    EXPECT_EQ(namesIn(out).size(), 7U + 5 + 1 + 2 + 7);
    EXPECT_FALSE(json::parse(bytes("buildings.geojson")).contains("crs"));

    const auto named = [&](const std::string& file) {
        for (const json& feature : features(file))
            if (feature["properties"]["name"] == kAwkward)
                return feature;
        throw std::runtime_error(file + " lacks the name");
    };
    const json rings = coordinatesOf(named("buildings"));
    ASSERT_EQ(rings.size(), 2U);
    EXPECT_NEAR(areaWithin(rings[0], kMapCentre), 60 * 60, 5);
    EXPECT_NEAR(areaWithin(rings[1], kMapCentre), -20 * 20, 2);
    for (const json& building : features("buildings"))
        for (const json& ring : coordinatesOf(building))
            EXPECT_EQ(ring.front(), ring.back());
    EXPECT_LT((groundOf(coordinatesOf(named("places")), kMapCentre) - Vec2{260, 50}).length(), 0.1);
    const json street = named("streets");
    EXPECT_LT((groundOf(coordinatesOf(street).at(2), kMapCentre) - Vec2{320, 50}).length(), 0.1);

    // What was driven along all streets is what the trips drove, but for the corners that they cut.
    double onStreets = 0;
    for (const json& feature : features("streets")) {
        const json& line = coordinatesOf(feature);
        for (std::size_t point = 1; point < line.size(); ++point)
            onStreets += feature["properties"]["driving_flow"].get<double>() *
                         (groundOf(line[point], kMapCentre) - groundOf(line[point - 1], kMapCentre)).length();
    }
    double driven = 0;
    for (const json& trip : features("trips"))
        driven += trip["properties"]["metres_driven"].get<double>();
    EXPECT_GT(driven, 10'000);
    EXPECT_NEAR(onStreets, driven, 0.1 * driven);
    EXPECT_THAT(tryExport("geojson", kAnchor).errors, HasSubstr("a map has its own place"));
}

TEST_F(FormatExport, KeplersTripsAreWhereTheRecordHasEveryoneThroughAnEdit) {
    record(folder.write("grid.toml", R"(people = {count = 150, car_share = 0.5, walk_speed = 0.4}
traffic = {reluctance = 0}
city = {blocks = 4, edits = ["close street at 0,20 since 1 08:10", "close street at 20,0 since 1 08:20 until 1 08:40"]}
)"),
           {});
    const Record saved = openRun(run).record;
    ASSERT_TRUE(saved.worldAt(at(1, 8, 30))->city().works.misfits.empty());
    std::vector options = kAnchor;
    options.insert(options.end(), {"--from", "1 08:00", "--to", "1 09:00"});
    exportAs("kepler", options);

    using namespace std::chrono;
    constexpr sys_days kDayOne = 2024y / January / 1;
    static_assert(weekday(kDayOne) == Monday);
    const auto timeOf = [&](const json& point) {
        return Time(seconds(point[3].get<std::int64_t>()) - kDayOne.time_since_epoch());
    };
    std::multimap<std::size_t, json> lines;
    for (const json& trip : features("kepler-trips")) {
        const json& line = coordinatesOf(trip);
        EXPECT_EQ(trip["geometry"]["type"], "LineString");
        ASSERT_GE(line.size(), 3U);
        for (Time before = at(1, 8); const json& point : line) {
            ASSERT_TRUE(point.size() == 4 && point[3].is_number_integer());
            ASSERT_LE(std::exchange(before, timeOf(point)), timeOf(point));
        }
        EXPECT_LE(timeOf(line.back()), at(1, 9));
        lines.emplace(trip["properties"]["person"], line);
    }
    const auto missOf = [&](PersonId person, Time time, Vec2 truth) {
        double least = HUGE_VAL;
        for (auto [entry, end] = lines.equal_range(person.index()); entry != end; ++entry) {
            for (std::size_t index = 1; index < entry->second.size(); ++index) {
                const json& from = entry->second[index - 1];
                const json& to = entry->second[index];
                if (timeOf(from) <= time && time <= timeOf(to)) {
                    const double share =
                        countOf(time - timeOf(from), std::max(kSecond, timeOf(to) - timeOf(from)));
                    least = std::min(
                        least,
                        (lerp(groundOf(from, kAnchored), groundOf(to, kAnchored), share) - truth).length());
                }
            }
        }
        return least;
    };
    int walkers = 0;
    int drivers = 0;
    for (Time time = at(1, 8); time < at(1, 9); time += 13 * kSecond) {
        const Moment moment = saved.momentAt(time);
        for (const PersonId person : moment.everyone()) {
            if (const Leg leg = moment.situationOf(person).leg; leg == Leg::Walking || leg == Leg::Waiting) {
                ++walkers;
                ASSERT_LT(
                    missOf(person, time, moment.world().city().walks.pointOf(moment.person(person).spot())),
                    1.7);
            }
        }
        // Times are cut to the second.
        for (const Sample& car : saved.vehiclesAt(time)) {
            ++drivers;
            ASSERT_LT(missOf(ownerOf(car.vehicle), time,
                             moment.world().roadMap()->network.pointAt(car.positionAt(time))),
                      3 + car.speed);
        }
    }
    EXPECT_GT(walkers, 500);
    EXPECT_GT(drivers, 30);
}

TEST_F(FormatExport, ASampleIsTheSamePeopleInEveryFormatAndASpanIsAPartOfTheWhole) {
    record("town", {"people.count=120"}, 2);
    exportAs("csv");
    const std::vector<CsvRow> everything = table("events");
    const auto peopleAt = [&](const std::string& share) {
        exportAs("csv", {"--sample", share, "--from", "2 03:00", "--to", "2 20:00"});
        std::set<int> people;
        for (const CsvRow& row : table("people"))
            people.insert(std::stoi(row.at("person")));
        return people;
    };
    const std::set<int> half = peopleAt("0.5");
    const std::set<int> sample = peopleAt("0.25");
    EXPECT_NEAR(static_cast<double>(sample.size()), 30, 14);
    EXPECT_TRUE(std::ranges::includes(half, sample));
    std::vector<CsvRow> expected;
    for (const CsvRow& row : everything)
        if (sample.contains(std::stoi(row.at("person"))) && numberIn(row, "seconds") >= 27 * 3600 &&
            numberIn(row, "seconds") < 44 * 3600)
            expected.push_back(row);
    EXPECT_EQ(table("events"), expected);
    ASSERT_EQ(table("hourly").size(), 17U);
    for (const CsvRow& hour : table("hourly")) {
        double whole = 0;
        for (const char* status : {"sleep", "eat", "company", "work", "travel", "idle"})
            whole += numberIn(hour, status);
        EXPECT_NEAR(whole, 1, 1e-5);
    }

    std::map<std::string, std::set<int>> found;
    for (const char* format : {"geojson", "kepler", "matsim", "sumo"})
        exportAs(format, {"--sample", "0.25", "--from", "2 03:00", "--to", "2 20:00"});
    for (const char* file : {"trips", "kepler-trips"})
        for (const json& trip : features(file))
            found[file].insert(trip["properties"]["person"].get<int>());
    for (const char* file : {"population.xml", "people.rou.xml"})
        for (const XmlElement& person : xml(file).children)
            if (person.name == "person")
                found[file].insert(std::stoi(person["id"].substr(person["id"].starts_with('p') ? 1 : 0)));
    ASSERT_EQ(found.size(), 4U);
    for (const auto& [file, people] : found)
        EXPECT_EQ(people, sample) << file;
}

TEST_F(FormatExport, BadOptionsAndCancellingLeaveTheFolderAsItWas) {
    recordStreet();
    const std::pair<std::vector<std::string>, const char*> refusals[] = {
        {{"--sample", "10"}, "use a share above 0 and up to 1"},
        {{"--sample", "nan"}, "use a share"},
        {{"--latitude", "91"}, "from -85 to 85"},
        {{"--from", "3 00:00"}, R"(from "1 06:00" to "2 00:00")"},
        {{"--from", "1 12:00", "--to", "1 11:00"}, "--from must come before --to"},
        {{"--excel"}, "only for --format csv"}};
    for (const auto& [options, reason] : refusals) {
        EXPECT_EQ(tryExport("geojson", options).exitCode, 2);
        EXPECT_THAT(tryExport("geojson", options).errors, HasSubstr(reason));
    }
    EXPECT_THAT(tryExport("matsin").errors, HasSubstr("did you mean matsim?"));
    EXPECT_FALSE(std::filesystem::exists(out));

    const Record saved = openRun(run).record;
    std::filesystem::create_directory(out);
    folder.write("out/population.xml", "old");
    for (std::size_t format = 0; format < kRunFormatNames.size(); ++format) {
        const ExportPlan plan{static_cast<RunFormat>(format), out, {saved.start(), saved.end()}};
        const Progress cancel = [](double share) {
            if (share > 0.8)
                throw std::domain_error("cancelled");
        };
        EXPECT_THROW(exportRun(saved, plan, cancel), std::domain_error);
    }
    EXPECT_THAT(namesIn(out), testing::ElementsAre("population.xml"));
    EXPECT_EQ(bytes("population.xml"), "old");
}

TEST_F(FormatExport, GdalReadsTheGeoJson) {
    if (!isInstalled("ogrinfo"))
        GTEST_SKIP() << "ogrinfo is not installed";
    recordMap();
    exportAs("geojson");
    for (const std::string name : {"buildings", "places", "streets", "links", "trips"}) {
        ASSERT_TRUE(accepts("ogrinfo -so -al " + name + ".geojson"));
        EXPECT_THAT(bytes("said.txt"), HasSubstr(fmt::format("Feature Count: {}\n", features(name).size())));
        EXPECT_THAT(bytes("said.txt"), HasSubstr("Extent: (-58.40"));
    }
}

} // namespace
} // namespace workaday
