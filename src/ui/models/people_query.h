// Which people a table lists, and in what order. Any thread can work that out.
#pragma once

#include "record/attendance.h"
#include "ui/document/wording.h"

namespace workaday {

/// After the needs come happiness and its chief cause if that is on, and the group if the scenario has any.
enum PeopleColumn { NameColumn, DoingColumn, WhereColumn, FirstNeedColumn };

/// Where the columns after the needs are; −1 for those that a table lacks.
struct LaterColumns {
    /// The wording says whether there is happiness, so that a live change moves no column until it is
    /// renewed.
    LaterColumns(const Scenario& scenario, const Wording& wording);

    int happiness = -1;
    int cause = -1;
    int group = -1;
    /// Of all columns.
    int count = 0;
};

/// Null in a city without commons, and for someone who has moved out.
const Standing* standingAt(const Moment& moment, PersonId person);

/// None if it is no need's column.
NeedId needInColumn(int column, const Scenario& scenario);
QString cellText(const Moment& moment, const Wording& wording, PersonId person, int column);

/// Each part that is set must hold.
struct PeopleFilter {
    /// Part of a name, of their group's or of where they are, or a person's number.
    QString search;
    StatusId status;
    /// Those who are there now, not on the way.
    PlaceId place;
    /// In the order of their numbers.
    std::shared_ptr<const std::vector<PersonId>> among;

    bool operator==(const PeopleFilter&) const = default;
};

struct PeopleQuery {
    PeopleFilter filter;
    /// −1 sorts by people's numbers, which also settle ties.
    int column = -1;
    Qt::SortOrder order = Qt::AscendingOrder;

    bool listsEveryoneInOrder() const { return filter == PeopleFilter() && column < 0; }
    /// Those whom it could list, by their numbers.
    std::vector<PersonId> candidatesAt(const CountedMoment& shown) const;
    std::vector<PersonId> list(std::vector<PersonId> candidates, const Moment& moment,
                               const Wording& wording) const;
};

} // namespace workaday
