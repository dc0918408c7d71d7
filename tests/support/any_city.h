// Small scenarios drawn across all that a city can have, and live changes to make to them.
#pragma once

#include "citygen/map/suggestion.h"
#include "scenario/validation.h"
#include "support/any_knob.h"

#include <fmt/core.h>

namespace workaday {

/// A draw has one of each of these three lists, and any of the extras.
inline const std::vector<std::string> kCityFeatures{"grid", "island", "land", "fairground", "map"};
inline const std::vector<std::string> kHeadFeatures{"needs", "timetable", "random", "routine", "rules"};
inline const std::vector<std::string> kScorerFeatures{"town", "considerations", "deltas"};
inline const std::vector<std::string> kExtraFeatures{
    "groups", "cars", "queues", "happiness", "towers", "scripts", "rule text", "live changes", "city edits"};

struct AnyCity {
    /// Any 25 numbers in a row have every kind of city with every head.
    explicit AnyCity(std::uint64_t drawn);

    bool has(const std::string& feature) const { return features.contains(feature); }
    /// With some values from anywhere in their ranges. `mapPath` is used if it is a map. Throws InputError.
    Scenario scenario(const std::string& mapPath) const;
    /// One change of those that its features allow. The scenario may then be unable to run.
    void change(Scenario& scenario, const World& world, Time now, Dice& dice) const;

    std::uint64_t number;
    std::set<std::string> features;
    /// Enough people for several threads.
    bool isCrowd = false;
    Duration length;
    /// As "KEY=VALUE", over `town` or the model for maps.
    std::vector<std::string> settings;
};

class CityDraft {
public:
    CityDraft(AnyCity& city, Dice& dice) : city_(city), dice_(dice) {}

    template <typename... Values>
    void set(fmt::format_string<Values...> form, Values&&... values) {
        city_.settings.push_back(fmt::format(form, std::forward<Values>(values)...));
    }
    int from(int least, int most) { return least + static_cast<int>(dice_.below(most - least + 1)); }

    void addPeople() {
        const bool isLong = !city_.isCrowd && dice_.chance(0.12);
        city_.length = city_.isCrowd ? 20 * kMinute : isLong ? from(26, 50) * kHour : from(90, 200) * kMinute;
        set("seed={}", from(0, 1'000'000));
        // Moving out is settled at midnight.
        set("clock.start={}", city_.has("happiness") && dice_.chance(0.7) ? from(22, 23) : from(0, 23));
        set("people.count={}", city_.isCrowd ? 3100 : isLong ? from(0, 14) : from(25, 70));
        set("people.walk_speed={}", dice_.oneOf(std::array{0.7, 1.3, 1.3, 4.0}));
        set("needs.hunger.growth=1");
        set("needs.hunger.relief=6");
        set("needs.social.growth=0.8");
        set("needs.social.relief=5");
        set("heads.needs.think_every={}", city_.isCrowd ? 1 : from(3, 20));
        set("heads.needs.choose_among={}", from(1, 3));
        set("heads.needs.habit={}", dice_.oneOf(std::array{0.0, 0.2, -0.2}));
        set("heads.random.stay=[2, 20]");
        set("timetable.supper={{at = 23.25, activity = 'eat'}}");
        set("timetable.nightcap={{at = 0.5, activity = 'company'}}");
    }

    void addGround() {
        set("city.blocks={}", from(4, 5));
        set("city.block_size={}", from(36, 70));
        set("city.chunks=2");
        set("city.stalls={}", from(40, 70));
        if (city_.has("land"))
            set("city.edits=['zone home from -200,-200 to -40,-40', 'zone restaurant from 40,40 to 200,200', "
                "'zone office from 40,-200 to 200,-40']");
    }

    void addGroups() {
        for (const char* name : {"early", "late"}) {
            set("groups.{}.share=0.2", name);
            set("groups.{}.head={}", name, dice_.chance(0.5) ? "needs" : dice_.oneOf(kHeadFeatures));
            set("groups.{}.shift={}", name, from(-12, 12));
        }
        if (city_.has("rule text") && dice_.chance(0.4))
            set("groups.late.start_outside=true");
        if (city_.has("map") || dice_.chance(0.5))
            return;
        set("places.station={{activity = 'sleep', role = 'gate', form = 'hall', outskirts = 0.2}}");
        set("groups.commuters={{share = 0.2, home = 'station'}}");
    }

    void addCars() {
        set("people.car_share={}", city_.isCrowd ? 0.02 : 0.8);
        set("traffic.reluctance=0");
        set("traffic.side={}", dice_.chance(0.5) ? "left" : "right");
        set("traffic.through={}", city_.length > kDay ? 10 : from(0, 100));
        set("flow.guides_drivers={}", dice_.chance(0.3));
        set("places.restaurant.parking={}", from(0, 4));
    }

    void addQueues() {
        for (const char* kind : {"restaurant", "park", "office", "home"}) {
            if (kind != std::string_view("restaurant") && dice_.chance(0.6))
                continue;
            set("places.{}.capacity={}", kind, from(1, 2));
            set("places.{}.longest_line={}", kind, from(0, 4));
            set("places.{}.reservations={}", kind, dice_.chance(0.4));
            set("places.{}.service={}", kind, dice_.chance(0.5) ? 0 : from(5, 30));
            set("places.{}.price={}", kind, from(0, 3));
        }
        set("people.patience=[{}, 15]", from(0, 15));
    }

    void addHappiness() {
        set("happiness={{enabled = true, leave_after = 1, unhappy_below = 0.9, line_minutes = 1}}");
        set("upkeep={{vacancy = 1, request_at = 0.2, run_down_at = 0.3}}");
        set("happiness.run_down=0.2");
        for (const char* kind : {"home", "office", "restaurant"})
            set("places.{}.wear=0.3", kind);
        set("places.restaurant.closes_after=1");
    }

    void addTowers() {
        set("towers.block={{floors = {}, tiles = 60, count = {}}}", from(8, 14), from(1, 2));
        set("floors.offices={{tower = 'block', levels = [1, 3], tiles = [0, 45], holds = 'office'}}");
        set("floors.canteen={{tower = 'block', levels = [4, 4], tiles = [0, 45], holds = 'restaurant'}}");
        set("floors.flats={{tower = 'block', levels = [5, 20], tiles = [0, 45], holds = 'home', units = 3}}");
        set("connectors.lift={{tower = 'block', kind = 'lift', tile = 30, cars = {}, capacity = {}}}",
            from(1, 3), city_.isCrowd ? 30 : from(2, 6));
        set("connectors.stairs={{tower = 'block', tile = 5}}");
    }

    void addScripts() {
        set("scripts.meal.steps=['remember eat', 'reserve', 'go target', 'queue', 'sit', 'do eat for 3-10', "
            "'pay']");
        set("scripts.round.steps=['go job', 'do work for 5-15', 'run meal', 'pick park', 'go target', "
            "'go home', 'do for 5-10', 'repeat']");
        set("scripts.repair.steps=['answer', 'go target', 'do work for 2-4', 'mend']");
        set("schedules.busy.gaps={}", dice_.chance(0.7) ? "needs" : "idle");
        set("spans.night={{schedule = 'busy', hours = [20, 0.25], spread = 20, script = 'round'}}");
        set("spans.day={{schedule = 'busy', hours = [2, 18], script = 'round'}}");
        for (int hour = 0; hour < 24; hour += from(2, 5))
            set("one_offs.at{0}={{schedule = 'busy', at = {0}, chance = 0.5, spread = 30, {1}}}", hour,
                dice_.oneOf(std::array{"script = 'meal'", "script = 'repair'", "activity = 'company'"}));
        set("people.schedule=busy");
        set("groups.regulars={{share = 0.2, head = 'routine'}}");
    }

private:
    AnyCity& city_;
    Dice& dice_;
};

/// Whether a scenario must be refused for having both.
inline bool isSenseless(const std::string& feature, const std::string& other) {
    const std::set both{feature, other};
    const std::set<std::set<std::string>> senseless{
        {"fairground", "cars"}, {"map", "towers"}, {"land", "towers"}};
    return senseless.contains(both);
}

inline AnyCity::AnyCity(std::uint64_t drawn) : number(drawn), isCrowd(drawn % 23 == 22) {
    Dice dice(0, Purpose("any city"), number);
    const std::string& kind = kCityFeatures[number % 5];
    const std::string& head = kHeadFeatures[number / 5 % 5];
    const std::string& scorer = kScorerFeatures[number % 3];
    features = {kind, head, scorer};
    for (const std::string& extra : kExtraFeatures)
        if (dice.chance(isSenseless(kind, extra) ? 0.1 : extra == "rule text" && head == "rules" ? 0.9 : 0.6))
            features.insert(extra);

    CityDraft draft(*this, dice);
    settings = {"city.kind=" + kind, "people.head=" + head, "heads.needs.scorer=" + scorer};
    draft.addPeople();
    draft.addGround();
    for (const auto& [feature, add] :
         {std::pair("groups", &CityDraft::addGroups), std::pair("cars", &CityDraft::addCars),
          std::pair("queues", &CityDraft::addQueues), std::pair("happiness", &CityDraft::addHappiness),
          std::pair("towers", &CityDraft::addTowers), std::pair("scripts", &CityDraft::addScripts)})
        if (has(feature))
            (draft.*add)();
    if (has("rule text"))
        settings.push_back("rules.text=" + formatValue(anyRules(dice)));
}

inline Scenario AnyCity::scenario(const std::string& mapPath) const {
    std::vector<Setting> all;
    for (const std::string& setting : settings)
        all.push_back({setting});
    Scenario scenario = has("map") ? scenarioForMap(mapPath, all) : loadScenario("town", all);
    Dice dice(0, Purpose("any values"), number);
    for (std::size_t count = dice.below(dice.chance(0.5) ? 6 : 60); count > 0; --count) {
        const Key key = anyKey(scenario, dice, false);
        Scenario wilder = scenario;
        applyEdit(wilder, {key, awkwardValueFor(key, scenario, dice)});
        if (!findProblem(wilder))
            scenario = std::move(wilder);
    }
    return scenario;
}

inline void AnyCity::change(Scenario& scenario, const World& world, Time now, Dice& dice) const {
    if (!has("city edits") || (has("live changes") && dice.chance(0.6)))
        return changeKnob(scenario, dice);
    if (!scenario.cityEdits.empty() && dice.chance(0.2))
        scenario.cityEdits.pop_back();
    else if (!world.city().streets.empty() && !world.city().places.empty())
        scenario.cityEdits.push_back(anyCityEdit(world, now, dice));
}

} // namespace workaday
