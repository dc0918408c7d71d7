// Makes one person's arrival or intention into events. It changes their own state, and only reads the
// commons.
#pragma once

#include "mind/head.h"
#include "record/details.h"
#include "record/people.h"
#include "sim/deed.h"

namespace workaday {

class Turn {
public:
    /// It appends to `events`.
    Turn(People& people, PersonId id, Time time, std::vector<Event>& events)
        : people_(people), id_(id), time_(time), events_(events), first_(events.size()), applied_(first_) {}

    /// In a city with commons, before they decide: moving out, being served, and the moves of their script.
    /// It may end in a claim.
    void prepare();
    void arrive(const Person& person);
    void pursue(const Person& person, const Intention& wanted);

    const Claim& claim() const { return claim_; }
    bool isEmpty() const { return events_.size() == first_ && !claim_; }
    bool hasSetOff() const { return hasSetOff_; }
    /// Applies its events to the person, and returns a deed that does not point to them yet.
    Deed finish();

private:
    Event& add(EventKind kind, PlaceId place, ActivityId activity) {
        return events_.emplace_back(time_, id_, place, activity, kind);
    }
    void applyEvents();
    bool moveOutIfDue();
    void goRoundByMainland();
    void make(const Move& move);
    void noteMiss(const Person& person, ActivityId activity);
    void start(const Person& person, PlaceId place, ActivityId activity);
    void setOff(const Person& person, const Intention& intention);

    People& people_;
    PersonId id_;
    Time time_;
    std::vector<Event>& events_;
    std::size_t first_;
    std::size_t applied_;
    Claim claim_;
    bool hasSetOff_ = false;
    bool reserves_ = false;
};

/// When someone who is doing something has been served. kNever if no service time binds them.
Time endOfService(const Person& person);

/// What someone pays on sitting down, unless that is nothing or is left to their script.
std::optional<Event> paymentOnStarting(const Person& person, PlaceId place, ActivityId activity);

/// Whether it is worth an event.
bool isMinded(Upset upset, const Scenario& scenario);

} // namespace workaday
