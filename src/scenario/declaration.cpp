#include "scenario/declaration.h"

namespace workaday {

Declare::Declare(std::string_view key, Field field, std::string_view label, std::string_view help)
    : parameter{.key = key, .parts = Key(1), .field = std::move(field), .label = label, .help = help} {
    for (const char letter : key) {
        if (letter == '.')
            parameter.parts.emplace_back();
        else
            parameter.parts.back() += letter;
    }
}

Declare& Declare::as(ValueType type, Range range, std::string_view unit) {
    parameter.type = type;
    parameter.range = range;
    parameter.unit = unit;
    return *this;
}

Declare& Declare::oneOf(std::initializer_list<std::string_view> words) {
    const std::vector<std::string> choices(words.begin(), words.end());
    const Field numbered = parameter.field;
    parameter.choices = choices;
    parameter.field.get = [=](const Scenario& scenario, const Slot& slot) -> Value {
        return choices[static_cast<std::size_t>(std::get<double>(numbered.get(scenario, slot)))];
    };
    parameter.field.set = [=](Scenario& scenario, const Slot& slot, const Value& word) {
        const auto number = std::ranges::find(choices, std::get<std::string>(word)) - choices.begin();
        numbered.set(scenario, slot, static_cast<double>(number));
    };
    return as(ValueType::Choice);
}

Declare& Declare::nameFrom(std::string_view list, std::string_view whenEmpty) {
    parameter.whenEmpty = whenEmpty;
    return forEach(list).as(ValueType::Name);
}

Declare& Declare::forEach(std::string_view list) {
    parameter.refersTo = list;
    return *this;
}

Declare& Declare::live() {
    parameter.applies = Applies::Live;
    return *this;
}

Declare& Declare::drawn() {
    parameter.applies = Applies::Drawing;
    return *this;
}

Declare& Declare::required() {
    parameter.isRequired = true;
    return *this;
}

Declare& Declare::binding() {
    parameter.bindsEntry = true;
    return *this;
}

Declare& Declare::onlyIf(std::string sibling, std::vector<std::string> choices) {
    parameter.condition = {std::move(sibling), std::move(choices)};
    return *this;
}

} // namespace workaday
