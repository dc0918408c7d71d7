// Works out the functions that a city offers to rules, from its people as they stand.
#pragma once

#include "record/people.h"
#include "rules/vocabulary.h"

namespace workaday {

class CityFunctions final : public rules::Host {
public:
    /// It refers to the people, who must have had every event before the time and none after.
    CityFunctions(const People& people, Time now) : people_(people), world_(people.world()), now_(now) {}

    void call(std::size_t function, std::span<const rules::Cell* const> arguments,
              std::span<rules::Cell> results) const override;

private:
    /// Remembers the last person asked about, since finding a walker takes a search.
    class Locator;

    double betweenPlaces(bool isStraight, rules::Cell from, rules::Cell to) const;
    double ofPerson(std::size_t function, const Person& person, rules::Cell argument, Locator& locator,
                    Locator& otherLocator) const;
    PersonId presentIn(rules::Cell cell) const;

    const People& people_;
    const World& world_;
    Time now_;
};

} // namespace workaday
