#include "support/scenes.h"

#include "scenario/edit.h"
#include "scenario/reader.h"
#include "scenario/starters.h"
#include "scenario/structure.h"
#include "sim/engine.h"

namespace workaday {

namespace {

std::vector<Setting> wrapped(const std::vector<std::string>& settings) {
    std::vector<Setting> all;
    for (const std::string& setting : settings)
        all.push_back({setting});
    return all;
}

} // namespace

Scenario town(const std::vector<std::string>& settings) {
    return loadScenario("town", wrapped(settings));
}

Scenario island(const std::vector<std::string>& settings) {
    return loadScenario("island", wrapped(settings));
}

Scenario highrise(const std::vector<std::string>& settings) {
    return loadScenario("highrise", wrapped(settings));
}

std::shared_ptr<const World> worldOf(std::string_view toml, const std::vector<std::string>& settings) {
    return std::make_shared<const World>(readScenario(toml, "test.toml", wrapped(settings)));
}

std::shared_ptr<const World> townWorld(const std::vector<std::string>& settings) {
    return std::make_shared<const World>(town(settings));
}

std::vector<Event> eventsUntil(const std::shared_ptr<const World>& world, Time end) {
    std::vector<Event> events;
    for (Engine engine(world); engine.now() < end;)
        std::ranges::copy(engine.step(), std::back_inserter(events));
    return events;
}

Value anyValueFor(const Key& key, const Scenario& scenario, Dice& dice) {
    const Parameter& parameter = parameterOf(key);
    const auto number = [&] { return dice.between(parameter.range.least, parameter.range.most); };
    const std::vector<std::string> texts{"", "plain", "a \"b\" \\ 'c' # d", "two\nlines\t\x01\x7f",
                                         "城市, {é} = [😀]"};
    switch (parameter.type) {
    case ValueType::Switch: return dice.chance(0.5);
    case ValueType::Whole: return std::round(number());
    case ValueType::Number: return number();
    case ValueType::Choice: return dice.oneOf(parameter.choices);
    // A scenario holds its map's path as an absolute one.
    case ValueType::Text: return std::string(key == Key{"city", "map"} ? "/" : "").append(dice.oneOf(texts));
    case ValueType::LongText: return std::string(dice.chance(0.5) ? "" : "# a 'b' \"c\" \\ '''\n\t# é\n");
    case ValueType::Name: {
        std::vector<std::string> names = findCollection(parameter.refersTo)->names(scenario);
        names.emplace_back();
        return dice.oneOf(names);
    }
    case ValueType::DayCurve:
        return dice.chance(0.3) ? Knots() : Knots{{dice.between(0, 9), number()}, {20.5, number()}};
    case ValueType::Curve: return Knots{{dice.between(0, 0.5), number()}, {0.75, number()}};
    case ValueType::Colour: return std::string(dice.chance(0.5) ? "#0a1B2c" : "");
    case ValueType::Span: return Span{parameter.range.least, number()};
    case ValueType::ClockSpan: return Span{dice.between(13, 24), dice.between(1, 12)};
    case ValueType::Weekdays: return DayList(dice.below(2), std::string(dice.oneOf(kWeekdays)));
    case ValueType::Steps: return std::vector<std::string>(dice.below(3), "do eat for 5-10");
    case ValueType::CityEdits:
        return std::vector<std::string>(dice.below(6), "change 'a \"b\"' at 1.5,-2 hours 8-17.5");
    case ValueType::TextList: return std::vector(dice.below(3), dice.oneOf(texts));
    }
    return {};
}

void changeAnyhow(Scenario& scenario, Dice& dice) {
    const std::string names[] = {"extra",  "two words", "a.b",  "quo\"te", "名",
                                 "hunger", "eat",       "park", "lunch"};
    const Collection& list = collections()[dice.below(collections().size())];
    const std::string name = dice.oneOf(names);
    const std::vector<std::string> present = list.names(scenario);
    const Key entry{std::string(list.key), present.empty() ? name : dice.oneOf(present)};
    switch (dice.below(8)) {
    case 0: return startEntry(scenario, {entry[0], name});
    case 1: return startCopy(scenario, entry, name);
    case 2: return renameEntry(scenario, entry, name);
    case 3: return deleteEntry(scenario, entry);
    default:
        const Key key = dice.oneOf(keysOf(scenario));
        applyEdit(scenario, {key, dice.chance(0.2) ? defaultAt(key) : anyValueFor(key, scenario, dice)});
    }
}

} // namespace workaday
