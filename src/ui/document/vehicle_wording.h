// How the window speaks of vehicles. All of it is plain text, never markup.
#pragma once

#include "traffic/sample.h"
#include "ui/document/wording.h"

namespace workaday {

class Record;

/// What there is to say of a vehicle that is on the road.
struct VehicleAccount {
    VehicleId vehicle;
    /// Their name, or "through traffic".
    QString driver;
    QString kind;
    QString state;
    double kilometresAnHour = 0;
    QString street;
    /// The driver's destination, or the street that through traffic leaves by. Empty if the record has
    /// forgotten that.
    QString goal;
};

/// It refers to what it is given, and can throw as reading the record does.
class VehicleWording {
    Q_DECLARE_TR_FUNCTIONS(VehicleWording)
public:
    VehicleWording(const Record& record, const Moment& moment, const Wording& wording)
        : record_(record), moment_(moment), wording_(wording) {}

    /// Of all that are on the road, in the order of their numbers.
    std::vector<VehicleAccount> accounts() const;
    /// Nothing unless it is on the road.
    std::optional<VehicleAccount> accountOf(VehicleId vehicle) const;
    /// "Their van: giving way, 12 km/h on Elm Street." Empty for someone who has no car.
    QString describeCarOf(PersonId owner) const;

    QString kindOf(VehicleId vehicle) const;
    QString streetOf(LaneId lane) const;
    static QString nameOf(VehicleState state);
    /// "12 km/h"
    static QString speedOf(const VehicleAccount& account);

private:
    VehicleAccount accountOf(const Sample& sample) const;

    const Record& record_;
    const Moment& moment_;
    const Wording& wording_;
};

} // namespace workaday
