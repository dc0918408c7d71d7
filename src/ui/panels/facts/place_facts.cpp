#include "ui/panels/facts/place_facts.h"

#include "ui/document/colours.h"
#include "ui/document/heat_map.h"

#include <QLocale>

namespace workaday {

Facts PlaceFacts::of(const Moment& moment, PlaceId place) {
    const Place& site = moment.world().city().places[place];
    if (site.isGone())
        return {{tr("Demolished"), tr("It no longer stands at this moment.")}};
    Facts facts = termsOf(site.terms);
    if (!site.isInUse())
        facts.insert(facts.begin(), {tr("Cut off"), tr("No walk leads to it, so nobody can use it.")});
    if (!moment.people().commons())
        return facts;
    PlaceFacts sheet(moment, place);
    sheet.facts_ = std::move(facts);
    sheet.addVacancy();
    sheet.addSeats();
    sheet.addParking();
    sheet.addBooks();
    sheet.addWear();
    sheet.addHappiness();
    return std::move(sheet.facts_);
}

Facts PlaceFacts::termsOf(const PlaceTerms& terms) {
    Facts facts;
    const auto clock = [](double hour) { return Wording::clock(Time(clockHour(hour))); };
    if (terms.hours)
        facts.push_back({tr("Its own hours"),
                         lengthOf(*terms.hours) == kDay
                             ? tr("all day")
                             : tr("%1 to %2").arg(clock(terms.hours->from), clock(terms.hours->to))});
    if (terms.capacity)
        facts.push_back({tr("Its own seats"),
                         *terms.capacity == 0 ? tr("no limit") : QLocale().toString(*terms.capacity)});
    if (terms.parking)
        facts.push_back({tr("Its own spaces"), QLocale().toString(*terms.parking)});
    return facts;
}

PlaceFacts::PlaceFacts(const Moment& moment, PlaceId place)
    : moment_(moment), scenario_(moment.world().scenario()), place_(place),
      kind_(moment.world().kindOf(place)), state_(moment.people().commons()->places[place]) {}

void PlaceFacts::addVacancy() {
    if (state_.isVacant)
        facts_.push_back(
            {tr("Vacant"), tr("since day %1; a new tenant comes on day %2")
                               .arg(dayOf(state_.vacantSince))
                               .arg(std::max(dayOf(state_.vacantSince) + scenario_.upkeep.vacancy,
                                             dayOf(moment_.time() - Duration(1)) + 1))});
}

void PlaceFacts::addSeats() {
    if (kind_.capacity == 0)
        return;
    const QString taken = tr("%L1 of %L2 taken").arg(state_.seated).arg(kind_.capacity);
    facts_.push_back(
        {tr("Seats"), state_.reserved > 0 ? tr("%1, %L2 reserved").arg(taken).arg(state_.reserved) : taken});
    const double minutes = countOf(state_.expectedWait(kind_), kMinute);
    facts_.push_back({tr("Line"), minutes == 0 ? tr("none")
                                               : tr("%L1 waiting; the next can expect %L2 min")
                                                     .arg(state_.line.size())
                                                     .arg(minutes, 0, 'f', minutes < 10 ? 1 : 0)});
}

void PlaceFacts::addParking() {
    if (!moment_.world().roadMap())
        return;
    QString spaces = tr("%L1 of %L2 spaces taken").arg(state_.parked).arg(kind_.parking);
    if (kind_.role == PlaceRole::Gate)
        spaces = tr("%L1 parked, and always room for more").arg(state_.parked);
    else if (kind_.parking == 0 && state_.parked == 0)
        spaces = tr("no spaces");
    facts_.push_back({tr("Parking"), kind_.role == PlaceRole::Home
                                         ? tr("%1, besides the residents' own").arg(spaces)
                                         : spaces});
}

void PlaceFacts::addBooks() {
    if (kind_.role == PlaceRole::Public || state_.refused > 0)
        facts_.push_back(
            {tr("Patronage"), tr("%L1 let in, %L2 refused").arg(state_.visits).arg(state_.refused)});
    QStringList sums;
    if (kind_.price > 0 || state_.takings > 0)
        sums.append(tr("takings %1").arg(Wording::money(state_.takings)));
    if (kind_.rent > 0 || state_.rentPaid > 0)
        sums.append(tr("rent paid %1").arg(Wording::money(state_.rentPaid)));
    if (!sums.isEmpty())
        facts_.push_back({tr("Money"), sums.join(QStringLiteral(" · "))});
}

void PlaceFacts::addWear() {
    if (kind_.wear == 0 && state_.wear == 0)
        return;
    QStringList parts{QLocale().toString(state_.wear, 'f', 2)};
    if (state_.isRunDown(scenario_.upkeep))
        parts.append(tr("run down"));
    if (state_.awaitsRepair)
        parts.append(state_.answeredUntil > moment_.time() ? tr("a repair is in hand")
                                                           : tr("its repair request awaits an answer"));
    facts_.push_back({tr("Wear"), parts.join(QStringLiteral(" · "))});
}

void PlaceFacts::addHappiness() {
    if (!scenario_.happiness.enabled)
        return;
    PlaceMood mood;
    for (const PersonId person : moment_.everyone()) {
        const Population::Particulars& own = moment_.world().population().particularsOf(person);
        if (own.home != place_ && own.workplace != place_)
            continue;
        if (const Standing& standing = moment_.people().commons()->standingOf(person); !standing.isAbsent)
            mood.add(standing.lost, 1);
    }
    if (mood.people == 0)
        return;
    const QString pattern = kind_.role == PlaceRole::Gate   ? tr("%L1, the mean of %L2 commuting this way")
                            : kind_.role == PlaceRole::Home ? tr("%L1, the mean of %L2 living here")
                                                            : tr("%L1, the mean of %L2 working here");
    facts_.push_back({tr("Happiness"), pattern.arg(1 - mood.lost(), 0, 'f', 2).arg(mood.people)});
    if (const Cause cause = mood.chiefCause())
        facts_.push_back({tr("Chief cause"), Wording::nameOf(cause)});
}

} // namespace workaday
