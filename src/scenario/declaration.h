// The notation in which parameters are declared.
#pragma once

#include "base/phrase.h"
#include "scenario/parameter.h"

#include <algorithm>
#include <type_traits>

namespace workaday {

/// Builds a Parameter. Unless told otherwise it is text, and a change to it needs a restart.
class Declare {
public:
    Declare(std::string_view key, Field field, std::string_view label, std::string_view help);

    Declare& as(ValueType type, Range range = {}, std::string_view unit = {});
    Declare& number(Range range, std::string_view unit = {}) { return as(ValueType::Number, range, unit); }
    Declare& whole(Range range, std::string_view unit = {}) { return as(ValueType::Whole, range, unit); }
    /// For an enumeration: the words for its values, in their order.
    Declare& oneOf(std::initializer_list<std::string_view> words);
    Declare& nameFrom(std::string_view list, std::string_view whenEmpty);
    Declare& forEach(std::string_view list);

    Declare& live();
    Declare& drawn();
    Declare& required();
    Declare& binding();
    Declare& onlyIf(std::string sibling, std::vector<std::string> choices);

    Parameter parameter;
};

std::vector<Declare> declareSettings();
std::vector<Declare> declareEntries();
std::vector<Declare> declareCrowding();
std::vector<Declare> declareTraffic();
std::vector<Declare> declareRoutines();
std::vector<Declare> declareTowers();
std::vector<Declare> declareRules();
std::vector<Declare> declareMaps();
std::vector<Declare> declareStudies();

/// `reach` gives a reference to the field, of a const or a mutable scenario. An enumeration is its number.
template <typename Reach>
Field fieldAt(Reach reach) {
    using Stored = std::remove_cvref_t<std::invoke_result_t<Reach, Scenario&, std::size_t>>;
    constexpr bool kHasColumns = requires(Stored stored) { stored.of({}); };
    constexpr bool kIsNumber = std::is_scalar_v<Stored> && !std::is_same_v<Stored, bool>;
    return {.get = [=](const Scenario& scenario, const Slot& slot) -> Value {
                const Stored& stored = reach(scenario, slot.entry);
                if constexpr (kHasColumns)
                    return stored.of(slot.column);
                else if constexpr (kIsNumber)
                    return static_cast<double>(stored);
                else
                    return stored;
            },
            .set =
                [=](Scenario& scenario, const Slot& slot, const Value& value) {
                    Stored& stored = reach(scenario, slot.entry);
                    if constexpr (kHasColumns)
                        stored.set(slot.column, std::get<decltype(stored.of({}))>(value));
                    else if constexpr (kIsNumber)
                        stored = static_cast<Stored>(std::get<double>(value));
                    else
                        stored = std::get<Stored>(value);
                }};
}

template <typename Stored>
Field field(Stored Scenario::* member) {
    return fieldAt([=](auto& scenario, std::size_t) -> auto& { return scenario.*member; });
}

template <typename Table, typename Stored>
Field field(Table Scenario::* table, Stored Table::* member) {
    return fieldAt([=](auto& scenario, std::size_t) -> auto& { return scenario.*table.*member; });
}

template <typename IdType, typename Entry, typename Stored>
Field field(IdVector<IdType, Entry> Scenario::* list, Stored Entry::* member) {
    return fieldAt(
        [=](auto& scenario, std::size_t entry) -> auto& { return (scenario.*list)[IdType(entry)].*member; });
}

} // namespace workaday
