// The engine: its cohorts wake people and let them decide, side by side, and it puts what they do in one
// order.
#pragma once

#include "record/checkpoint.h"
#include "sim/cohort.h"
#include "sim/steward/steward.h"

namespace workaday {

class Director;

/// It uses the threads that its caller has; see base/threads.h.
class Engine {
public:
    /// A witness is called on any of the threads.
    explicit Engine(std::shared_ptr<const World> world, const Witness& witness = {});
    /// Goes on from a checkpoint that was taken at that time and hash.
    Engine(const Checkpoint& checkpoint, Time time, std::uint64_t hash, const Witness& witness = {});
    /// The same for one person alone, who without commons does just what they do among the rest. Its hash
    /// means nothing.
    Engine(const Checkpoint& checkpoint, Time time, PersonId person, Witness witness);

    Engine(Engine&& other) noexcept;
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    /// In a city with rules, simulates one second and returns its events. Checkpoints and inputs must still
    /// fall between windows.
    std::span<const Event> tick();
    /// Simulates the rest of a window, and returns its events in their total order. They last until the next
    /// step.
    std::span<const Event> step();

    /// Hears a window's events and the time at which it ends.
    using Listener = std::function<void(std::span<const Event> events, Time until)>;
    /// Steps until the time, and is faster on several threads: without commons, each window is ordered and
    /// heard while the next is decided. So the listener is called on any of them, and must not look at the
    /// engine. If it throws, the engine is of no more use.
    void runUntil(Time end, const Listener& listener);

    /// Changes live parameters and the city from now on, keeping the clock and the people.
    Input change(const Scenario& scenario);
    /// Revises the city, if an edit is scheduled to begin or end now. It is to be called between windows.
    std::optional<Input> followSchedule();
    /// The same, to a world of this run that has been made before.
    Input change(std::shared_ptr<const World> world);

    Checkpoint checkpoint() const;
    /// From now on, any streets keep samples of their vehicles. It changes no outcome.
    void startSampling() {
        if (streets())
            streets()->startSampling();
    }

    /// Every event before this time has happened.
    Time now() const { return now_; }
    const World& world() const { return people_.world(); }
    const People& people() const { return people_; }
    /// Null in a city without roads.
    Streets* streets() { return steward_.streets(); }
    const Streets* streets() const { return steward_.streets(); }
    /// Null in a city without rules.
    const Director* director() const { return director_.get(); }
    /// Covers every event since the start.
    std::uint64_t hash() const { return hash_; }
    /// Since this engine was made.
    Effort effort() const;

private:
    void enrol(const std::function<void(Cohort&, PersonId)>& add, const Witness& witness = {});
    bool isWorthSharing() const;
    void stepCohorts(Duration length);
    void finishStep(Duration length);
    void addTick();
    void engageDirector(const rules::State& state);
    std::size_t firstOfCohort(std::size_t cohort) const;
    Cohort& cohortOf(PersonId person);
    /// Of the window that ended now.
    std::span<const Event> mergeEvents();
    /// Of the step that ended now. It adds them to `events_`.
    void settleEvents(Duration length);
    /// Returns how many there are.
    std::size_t orderDeeds(Duration length);

    People people_;
    std::vector<Cohort> cohorts_;
    Steward steward_;
    std::unique_ptr<Director> director_;
    Time now_;
    /// Merging writes from here on while other threads read what is above, so it starts a cache line.
    alignas(64) std::uint64_t hash_ = 0;

    // Scratch space for one window.
    std::vector<std::uint32_t> bucketEnds_;
    std::vector<const Deed*> deeds_;
    std::vector<Event> events_;
};

} // namespace workaday
