#include "ui/document/vehicle_wording.h"

#include "mind/journey.h"
#include "record/record.h"
#include "ui/document/passers.h"

namespace workaday {

std::vector<VehicleAccount> VehicleWording::accounts() const {
    std::vector<VehicleAccount> all;
    if (moment_.world().roadMap())
        for (const Sample& sample : record_.vehiclesAt(moment_.time()))
            all.push_back(accountOf(sample));
    return all;
}

std::optional<VehicleAccount> VehicleWording::accountOf(VehicleId vehicle) const {
    const std::vector<Sample> samples = record_.vehiclesAt(moment_.time());
    const auto sample = std::ranges::find(samples, vehicle, &Sample::vehicle);
    if (sample == samples.end())
        return std::nullopt;
    return accountOf(*sample);
}

VehicleAccount VehicleWording::accountOf(const Sample& sample) const {
    VehicleAccount account{.vehicle = sample.vehicle,
                           .driver = tr("through traffic"),
                           .kind = kindOf(sample.vehicle),
                           .state = nameOf(sample.state),
                           .kilometresAnHour = static_cast<double>(sample.speed) * 3.6,
                           .street = streetOf(sample.at.lane)};
    if (const PersonId owner = ownerOf(sample.vehicle)) {
        account.driver = wording_.nameAt(moment_, owner);
        account.goal = wording_.titleFor(owner, moment_.situationOf(owner).place);
    } else if (const std::optional<Passer> passer = findPasser(record_, sample.vehicle, moment_.time())) {
        account.goal = streetOf(passer->to);
    }
    return account;
}

QString VehicleWording::describeCarOf(PersonId owner) const {
    const Person person = moment_.person(owner);
    if (!moment_.world().roadMap() || !ownsCar(owner, moment_.world()) ||
        person.situation().leg == Leg::Absent)
        return {};
    const QString kind = kindOf(carOf(owner));
    if (person.situation().leg != Leg::Driving)
        return tr("Their %1: %2 at %3.")
            .arg(kind, nameOf(VehicleState::Parked), wording_.titleFor(owner, carPlaceOf(person)));
    if (const std::optional<VehicleAccount> account = accountOf(carOf(owner)))
        return tr("Their %1: %2, %3 on %4.").arg(kind, account->state, speedOf(*account), account->street);
    return tr("Their %1: waiting to pull out at %2.")
        .arg(kind, wording_.titleFor(owner, person.memory()->outing.car));
}

QString VehicleWording::kindOf(VehicleId vehicle) const {
    switch (buildOf(moment_.world().scenario().seed, vehicle).kind) {
    case VehicleKind::Van: return tr("van");
    case VehicleKind::Lorry: return tr("lorry");
    case VehicleKind::Car: break;
    }
    return tr("car");
}

QString VehicleWording::streetOf(LaneId lane) const {
    const City& city = moment_.world().city();
    return QString::fromStdString(city.streets[city.roads.lanes[lane].street].name);
}

QString VehicleWording::nameOf(VehicleState state) {
    using enum VehicleState;
    switch (state) {
    case Entering: return tr("entering");
    case Accelerating: return tr("accelerating");
    case Driving: return tr("driving");
    case Following: return tr("following");
    case WaitingForVehicle: return tr("waiting for a vehicle");
    case Obstructed: return tr("obstructed");
    case Approaching: return tr("approaching a junction");
    case GivingWay: return tr("giving way");
    case AtRedLight: return tr("at a red light");
    case WaitingForExit: return tr("waiting for its exit to clear");
    case SlowingForTurn: return tr("slowing for a turn");
    case Turning: return tr("turning");
    case Parking: return tr("parking");
    case Leaving: return tr("leaving");
    case Parked: break;
    }
    return tr("parked");
}

QString VehicleWording::speedOf(const VehicleAccount& account) {
    return tr("%L1 km/h").arg(qRound(account.kilometresAnHour));
}

} // namespace workaday
