// What the inspector says of a place.
#pragma once

#include "record/moment.h"
#include "ui/document/wording.h"
#include "ui/panels/facts/fact.h"

namespace workaday {

class PlaceFacts {
    Q_DECLARE_TR_FUNCTIONS(PlaceFacts)
public:
    /// Only those that apply to its kind, and without commons only what edits have done to it.
    static Facts of(const Moment& moment, PlaceId place);

private:
    PlaceFacts(const Moment& moment, PlaceId place);

    static Facts termsOf(const PlaceTerms& terms);
    void addVacancy();
    void addSeats();
    void addParking();
    void addBooks();
    void addWear();
    void addHappiness();

    const Moment& moment_;
    const Scenario& scenario_;
    PlaceId place_;
    const PlaceKind& kind_;
    const PlaceState& state_;
    Facts facts_;
};

} // namespace workaday
