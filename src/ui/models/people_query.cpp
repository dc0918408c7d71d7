#include "ui/models/people_query.h"

#include "ui/models/name_search.h"

#include <algorithm>

namespace workaday {
namespace {

/// A column has far fewer texts than a city has people, so each is made and compared only once.
class DistinctTexts {
public:
    DistinctTexts(const Moment& moment, const Wording& wording, int column)
        : moment_(moment), wording_(wording), column_(column) {}

    const std::vector<QString>& texts() const { return texts_; }

    /// Into `texts`, which it may add to.
    std::size_t indexFor(PersonId person) {
        const std::size_t key = keyOf(person);
        if (key >= indexes_.size())
            indexes_.resize(2 * key + 1, kUnknown);
        if (indexes_[key] == kUnknown) {
            indexes_[key] = texts_.size();
            texts_.push_back(cellText(moment_, wording_, person, column_));
        }
        return indexes_[key];
    }

private:
    static constexpr std::size_t kUnknown = std::numeric_limits<std::size_t>::max();

    /// People with the same key have the same text.
    std::size_t keyOf(PersonId person) const {
        constexpr std::size_t kLegs = static_cast<std::size_t>(Leg::Driving) + 1;
        const Situation& situation = moment_.situationOf(person);
        const Population::Particulars& particulars = moment_.world().population().particularsOf(person);
        switch (column_) {
        case NameColumn: return generationAt(moment_, person) * kNames + person.index() % kNames;
        case DoingColumn:
            if (particulars.isHomeless)
                return 0;
            return 1 + kLegs * statusOf(situation.activity).index() + static_cast<std::size_t>(situation.leg);
        case WhereColumn:
            if (situation.leg == Leg::Absent)
                return 0;
            return situation.place == particulars.home &&
                           moment_.world().kindOf(situation.place).role != PlaceRole::Gate &&
                           !moment_.world().isLost(situation.place)
                       ? 1
                       : situation.place.index() + 2;
        default: return particulars.group.index();
        }
    }

    const Moment& moment_;
    const Wording& wording_;
    int column_;
    std::vector<std::size_t> indexes_;
    std::vector<QString> texts_;
};

void keepFound(std::vector<PersonId>& people, const QString& search, const Moment& moment,
               const Wording& wording) {
    const auto searchOf = [&](int column) {
        return [&search, cells = DistinctTexts(moment, wording, column),
                fits = std::vector<bool>()](PersonId person) mutable {
            const std::size_t index = cells.indexFor(person);
            if (index == fits.size())
                fits.push_back(cells.texts().back().contains(search, Qt::CaseInsensitive));
            return static_cast<bool>(fits[index]);
        };
    };
    const NameSearch names(search, wording);
    auto isThere = searchOf(WhereColumn);
    const int groupColumn = LaterColumns(moment.world().scenario(), wording).group;
    auto isInGroup = searchOf(groupColumn);
    std::erase_if(people, [&](PersonId person) {
        return !names.finds(person, generationAt(moment, person)) && !isThere(person) &&
               (groupColumn < 0 || !isInGroup(person));
    });
}

/// The least happy come first, and those who have moved out last.
double happinessKey(const Standing* standing) {
    return standing ? standing->happiness() : 2;
}

/// Those with the same cause stand together, the least happy first, and those with none come last.
double causeKey(const Standing* standing) {
    const Cause cause = standing ? standing->chiefCause() : Cause();
    return 3.0 * static_cast<double>(cause ? cause.index() : kCauses) + happinessKey(standing);
}

/// A number for each person that sorts as their cell does.
std::vector<double> sortKeysOf(const std::vector<PersonId>& people, int column, const Moment& moment,
                               const Wording& wording) {
    std::vector<double> keys(people.size());
    if (const NeedId need = needInColumn(column, moment.world().scenario())) {
        std::ranges::transform(people, keys.begin(),
                               [&](PersonId id) { return moment.person(id).need(need); });
        return keys;
    }
    if (const LaterColumns later(moment.world().scenario(), wording);
        column == later.happiness || column == later.cause) {
        const auto keyOf = column == later.cause ? causeKey : happinessKey;
        std::ranges::transform(people, keys.begin(),
                               [&](PersonId id) { return keyOf(standingAt(moment, id)); });
        return keys;
    }
    DistinctTexts cells(moment, wording, column);
    for (const PersonId person : people)
        cells.indexFor(person);
    std::vector<QString> sorted = cells.texts();
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const QString& text : cells.texts())
        ranks.push_back(static_cast<double>(std::ranges::lower_bound(sorted, text) - sorted.begin()));
    std::ranges::transform(people, keys.begin(), [&](PersonId id) { return ranks[cells.indexFor(id)]; });
    return keys;
}

} // namespace

LaterColumns::LaterColumns(const Scenario& scenario, const Wording& wording)
    : count(FirstNeedColumn + static_cast<int>(scenario.needs.size())) {
    if (wording.hasHappiness()) {
        happiness = count++;
        cause = count++;
    }
    if (!scenario.groups.empty())
        group = count++;
}

const Standing* standingAt(const Moment& moment, PersonId person) {
    const Commons* commons = moment.people().commons();
    return commons && !commons->standingOf(person).isAbsent ? &commons->standingOf(person) : nullptr;
}

NeedId needInColumn(int column, const Scenario& scenario) {
    const auto index = static_cast<std::size_t>(column - FirstNeedColumn);
    return index < scenario.needs.size() ? NeedId(index) : NeedId();
}

QString cellText(const Moment& moment, const Wording& wording, PersonId person, int column) {
    switch (column) {
    case NameColumn: return wording.nameAt(moment, person);
    case DoingColumn:
        return moment.world().population().particularsOf(person).isHomeless
                   ? QCoreApplication::translate("Wording", "no home")
                   : wording.briefly(moment.situationOf(person));
    case WhereColumn:
        return moment.situationOf(person).leg == Leg::Absent
                   ? QString()
                   : Wording::titleFor(person, moment.situationOf(person).place, moment.world());
    default:
        const GroupId group = moment.world().population().particularsOf(person).group;
        return group ? QString::fromStdString(moment.world().scenario().groups[group].name) : QString();
    }
}

std::vector<PersonId> PeopleQuery::candidatesAt(const CountedMoment& shown) const {
    std::vector<PersonId> people;
    if (filter.place) {
        if (filter.place.index() >= shown.moment.world().city().places.size())
            return people; // it is built later
        for (const Attendance::Attendee& attendee : shown.attendance.at(filter.place))
            if (!filter.among || std::ranges::binary_search(*filter.among, attendee.person))
                people.push_back(attendee.person);
        std::ranges::sort(people);
        return people;
    }
    if (filter.among) {
        // For an instant after a restart, they can be of a larger city.
        const PersonId end(shown.moment.world().population().size());
        return {filter.among->begin(), std::ranges::lower_bound(*filter.among, end)};
    }
    people.resize(shown.moment.world().population().size());
    std::ranges::generate(people, [next = std::size_t{0}]() mutable { return PersonId(next++); });
    return people;
}

std::vector<PersonId> PeopleQuery::list(std::vector<PersonId> candidates, const Moment& moment,
                                        const Wording& wording) const {
    if (filter.status)
        std::erase_if(candidates, [&](PersonId id) {
            const Situation& situation = moment.situationOf(id);
            return statusOf(situation) != filter.status || situation.leg == Leg::Absent;
        });
    if (!filter.search.isEmpty())
        keepFound(candidates, filter.search, moment, wording);
    if (column < 0)
        return candidates;

    std::vector<std::pair<double, PersonId>> keyed;
    keyed.reserve(candidates.size());
    for (const double key : sortKeysOf(candidates, column, moment, wording))
        keyed.emplace_back(order == Qt::AscendingOrder ? key : -key, candidates[keyed.size()]);
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, candidates.begin(), [](const auto& pair) { return pair.second; });
    return candidates;
}

} // namespace workaday
