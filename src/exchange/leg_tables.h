// Pairs each person's events into trips and spells of activity: trips.csv and activities.csv.
#pragma once

#include "base/csv_writer.h"
#include "exchange/event_sink.h"

namespace workaday {

/// A row is written when its leg ends, so it holds only one leg for each person.
class LegTables final : public EventSink {
public:
    LegTables(CsvWriter& trips, CsvWriter& activities) : trips_(trips), activities_(activities) {}

    void begin(const Outset& outset) override;
    void add(std::span<const Event> events) override;
    void change(const Input& input) override { world_ = input.world; }
    void end(Time time) override;

private:
    struct OpenLeg {
        Situation situation;
        /// Where a walk began; none if that was in the street, or before the outset.
        PlaceId origin;
        /// Of a walk, as it was planned.
        Millimetres length = 0;
        /// Whether any of it has been by car.
        bool isDriven = false;
    };

    OpenLeg opened(const Situation& situation, PlaceId origin) const;
    void writeTrip(PersonId person, Time end, std::string_view outcome);
    void writeSpell(PersonId person, Time end, std::string_view outcome);

    CsvWriter& trips_;
    CsvWriter& activities_;
    std::shared_ptr<const World> world_;
    IdVector<PersonId, OpenLeg> legs_;
};

} // namespace workaday
