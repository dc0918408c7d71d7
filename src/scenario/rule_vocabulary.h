// What a city offers to rules, and takes back from them.
#pragma once

#include "rules/program.h"
#include "scenario/scenario.h"

namespace workaday {

/// In the order of the vocabulary, so each is its predicate's number.
enum class CityTable : std::uint8_t {
    Person,
    Outside,
    At,
    Heading,
    Doing,
    Peaked,
    Member,
    Home,
    Job,
    Place,
    Kind,
    Site,
    Storey,
    Offers,
    Advertisement,
    Open,
    Need,
    Activity,
    Clock,
    Arrived,
    Said,
    Told,
    // Rules fill the rest.
    Destination,
    Change,
    Enter,
    Leave,
    Say,
    Tell,
};

enum class CityFunction : std::uint8_t {
    Now,
    Hour,
    Need,
    Threshold,
    Trait,
    Happiness,
    Distance,
    Beeline,
    WalkTime,
    TimeTo,
    Apart
};

constexpr rules::PredicateId predicateOf(CityTable table) {
    return rules::PredicateId(static_cast<std::size_t>(table));
}

inline constexpr rules::TypeId kPersonType{2};
inline constexpr rules::TypeId kPlaceType{3};
inline constexpr rules::TypeId kActivityType{4};
inline constexpr rules::TypeId kNeedType{5};
inline constexpr rules::TypeId kKindType{6};
inline constexpr rules::TypeId kGroupType{7};
inline constexpr rules::TypeId kTraitType{8};

template <typename Tag, typename Storage>
rules::Cell cellOf(Id<Tag, Storage> id) {
    return id ? static_cast<rules::Cell>(id.index()) : rules::kNothing;
}

/// None unless it is one of so many.
template <typename IdType>
IdType idIn(rules::Cell cell, std::size_t count) {
    return cell >= 0 && cell < static_cast<rules::Cell>(count) ? IdType(static_cast<std::size_t>(cell))
                                                               : IdType();
}

rules::Vocabulary vocabularyOf(const Scenario& scenario);

} // namespace workaday
