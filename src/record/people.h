// The state of everyone, in flat arrays, and how events and inputs change it.
#pragma once

#include "mind/person.h"
#include "record/event.h"

#include <optional>

namespace workaday {

/// The engine holds one and so does each moment. Both change it only by the same events and inputs.
class People {
public:
    /// Everyone idle at home, at the start of the run.
    explicit People(std::shared_ptr<const World> world);

    /// With the state that the accessors below gave.
    People(std::shared_ptr<const World> world, LargeVector<Situation> situations, LargeVector<float> needs,
           LargeVector<Visit> visits, LargeVector<Memory> memories, std::optional<Commons> commons);

    /// A copy that holds one person, to trace them without the cost of the rest. Its commons stay as
    /// they were.
    People only(PersonId person) const;

    void apply(const Event& event) {
        applyToPerson(event);
        if (commons_ && !isExcerpt_)
            applyToCommons(event);
    }
    // The engine takes these two steps apart: the first on any thread, and the second in the events' order.
    void applyToPerson(const Event& event);
    void applyToCommons(const Event& event);
    void apply(const Input& input);

    const World& world() const { return *world_; }
    const std::shared_ptr<const World>& sharedWorld() const { return world_; }
    /// Null until the scenario first needs them. From then on the run keeps them.
    const Commons* commons() const { return commons_ ? &*commons_ : nullptr; }
    /// Whether it is a copy that holds only one person.
    bool isExcerpt() const { return isExcerpt_; }
    bool holds(PersonId person) const { return slotOf(person) < situations_.size(); }
    const Situation& situationOf(PersonId person) const { return situations_[slotOf(person)]; }
    /// `time` must lie between the person's last event and their next.
    Person at(PersonId person, Time time) const {
        const std::size_t slot = slotOf(person);
        return {*world_,
                person,
                situations_[slot],
                {needs_.data() + slot * needCount_, needCount_},
                time,
                {visits_.data() + slot * visitCount_, visitCount_},
                commons_ ? &memories_[slot] : nullptr,
                commons()};
    }
    void prefetch(PersonId person) const {
        const Situation* situation = &situations_[slotOf(person)];
        workaday::prefetch(situation);
        workaday::prefetch(&situation->leg); // it may lie in the next cache line
        workaday::prefetch(needs_.data() + slotOf(person) * needCount_);
        world_->population().prefetch(person);
    }
    /// Those it holds are numbered on from the first.
    PersonId first() const { return first_; }
    const LargeVector<Situation>& situations() const { return situations_; }
    const LargeVector<float>& stampedNeeds() const { return needs_; }
    const LargeVector<Visit>& visits() const { return visits_; }
    const LargeVector<Memory>& memories() const { return memories_; }
    std::size_t bytes() const {
        return situations_.size() * sizeof(Situation) + needs_.size() * sizeof(float) +
               visits_.size() * sizeof(Visit) + memories_.size() * sizeof(Memory) +
               (commons_ ? commons_->bytes() : 0);
    }

private:
    People(std::shared_ptr<const World> world, PersonId first);

    std::size_t slotOf(PersonId person) const { return person.index() - first_.index(); }
    void stampNeeds(PersonId person, Time time);
    void startAfresh(PersonId newcomer);
    void nudge(const Event& event);
    void remember(const Event& finish);
    void resizeVisits(std::size_t visitCount);
    void provideCommons();
    void rearrangeFor(const Input& input);

    std::shared_ptr<const World> world_;
    PersonId first_;
    std::size_t needCount_;
    LargeVector<Situation> situations_;
    /// `needCount_` levels for each person, as they were at their situation's stamp.
    LargeVector<float> needs_;
    /// `visitCount_` for each person.
    std::size_t visitCount_ = 0;
    LargeVector<Visit> visits_;
    /// One for each person, if there are commons.
    LargeVector<Memory> memories_;
    std::optional<Commons> commons_;
    bool isExcerpt_ = false;
};

} // namespace workaday
