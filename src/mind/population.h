// What is drawn for each person before the run, and stays the same through it.
#pragma once

#include "base/prefetch.h"
#include "city/city.h"

namespace workaday {

/// A person's draws depend on their number alone, so a larger head count keeps the people of a smaller one.
class Population {
public:
    struct Particulars {
        PlaceId home;
        /// None if the city has no workplace.
        PlaceId workplace;
        float paceFactor = 1;
        /// None for those whom the groups leave over.
        GroupId group;
    };

    Population(const Scenario& scenario, const City& city);
    /// `growthFactors` has one for each need of each person.
    Population(IdVector<PersonId, Particulars> particulars, std::size_t needCount,
               LargeVector<float> growthFactors)
        : particulars_(std::move(particulars)), needCount_(needCount),
          growthFactors_(std::move(growthFactors)) {}

    std::size_t size() const { return particulars_.size(); }
    IdRange<PersonId> ids() const { return particulars_.ids(); }
    const Particulars& particularsOf(PersonId person) const { return particulars_[person]; }
    double growthFactor(PersonId person, NeedId need) const {
        return growthFactors_[person.index() * needCount_ + need.index()];
    }
    /// One for each need.
    const float* growthFactorsOf(PersonId person) const {
        return growthFactors_.data() + person.index() * needCount_;
    }
    void prefetch(PersonId person) const {
        workaday::prefetch(&particulars_[person]);
        workaday::prefetch(growthFactorsOf(person));
    }

private:
    IdVector<PersonId, Particulars> particulars_;
    std::size_t needCount_;
    LargeVector<float> growthFactors_;
};

/// The level at which a person's need starts the run.
double startingLevel(std::int64_t seed, PersonId person, const Need& need);

/// How strong a trait is in a person, from 0 to 1.
double strengthOf(std::int64_t seed, PersonId person, const Trait& trait);

} // namespace workaday
