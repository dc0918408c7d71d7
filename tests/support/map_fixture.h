// Imports small maps that a test draws.
#pragma once

#include "city/atlas.h"
#include "citygen/map/suggestion.h"
#include "routing/router.h"
#include "support/osm_text.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>

namespace workaday {

class SmallMap : public testing::Test {
protected:
    /// A street along y = 0 with a house north of it, so that any map has both.
    void addStreetAndHouse() {
        map.way({{-100, 0}, {0, 0}, {100, 0}}, "highway=residential|name=High Street");
        map.box({-90, 10}, {-80, 20}, "building=house");
    }

    Scenario scenarioOf(const std::string& text, const std::vector<std::string>& settings = {}) const {
        std::vector<Setting> all;
        for (const std::string& setting : settings)
            all.push_back({setting});
        return scenarioForMap(folder.write("map.osm", text), all);
    }
    void loadText(const std::string& text, const std::vector<std::string>& settings = {}) {
        scenario = scenarioOf(text, settings);
        ImportedMap imported = importMap(scenario);
        city = std::move(imported.city);
        report = std::move(imported.report);
    }
    void load(const std::vector<std::string>& settings = {}) { loadText(map.text(), settings); }

    /// The city's point for one of the drawing's.
    Vec2 in(Vec2 drawn) const { return Projection(city.atlas->origin).groundOf(map.earthOf(drawn)); }
    BuildingId buildingAt(Vec2 drawn) const {
        for (const BuildingId building : city.buildings.ids())
            if (contains(footprintOf(city, building), in(drawn)))
                return building;
        return {};
    }
    PlaceId placeAt(Vec2 drawn) const {
        if (!buildingAt(drawn))
            throw std::logic_error("no building stands there");
        return city.buildings[buildingAt(drawn)].place;
    }
    std::string kindOf(PlaceId place) const { return scenario.placeKinds[city.places[place].kind].name; }
    double metresFromDoor(PlaceId place, Vec2 drawn) const {
        return (city.walks.nodes[city.places[place].door] - in(drawn)).length();
    }
    double metresBetween(Vec2 one, Vec2 other) const {
        return metresOf(Router(city.walks)
                            .length(city.places[placeAt(one)].doorSpot(), city.places[placeAt(other)].door));
    }

    OsmText map;
    ScratchFolder folder;
    Scenario scenario;
    City city;
    ImportReport report;
};

} // namespace workaday
