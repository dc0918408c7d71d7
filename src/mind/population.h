// What is drawn for each person before the run. Only their home and job can change, with the city.
#pragma once

#include "base/prefetch.h"
#include "city/city.h"
#include "citygen/works/revision.h"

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
        /// The city has no home for them, so `home` is only where they are counted.
        bool isHomeless = false;

        bool operator==(const Particulars&) const = default;
    };
    using Register = IdVector<PersonId, Particulars>;

    Population(const Scenario& scenario, const Cities& cities);
    /// `growthFactors` has one for each need of each person.
    Population(Register particulars, std::size_t needCount, LargeVector<float> growthFactors);
    /// The same people, with other homes and jobs.
    Population(const Population& earlier, Register particulars);

    const Register& particulars() const { return particulars_; }
    /// With the homes and jobs that they have in another revision of their city.
    Register rehoused(const Scenario& scenario, const Cities& cities) const;
    bool isAnyoneHomeless() const { return isAnyoneHomeless_; }

    std::size_t size() const { return particulars_.size(); }
    IdRange<PersonId> ids() const { return particulars_.ids(); }
    const Particulars& particularsOf(PersonId person) const { return particulars_[person]; }
    double growthFactor(PersonId person, NeedId need) const {
        return growthFactors_[person.index() * needCount_ + need.index()];
    }
    /// One for each need.
    const float* growthFactorsOf(PersonId person) const {
        return growthFactors_ + person.index() * needCount_;
    }
    void prefetch(PersonId person) const {
        workaday::prefetch(&particulars_[person]);
        workaday::prefetch(growthFactorsOf(person));
    }

private:
    Register particulars_;
    std::size_t needCount_;
    /// It keeps `growthFactors_`, which is read too often to be reached through it.
    std::shared_ptr<const LargeVector<float>> sharedFactors_;
    const float* growthFactors_ = sharedFactors_->data();
    bool isAnyoneHomeless_ = std::ranges::any_of(particulars_, &Particulars::isHomeless);
};

/// The level at which a person's need starts the run.
double startingLevel(std::int64_t seed, PersonId person, const Need& need);

/// How strong a trait is in a person, from 0 to 1.
double strengthOf(std::int64_t seed, PersonId person, const Trait& trait);

} // namespace workaday
