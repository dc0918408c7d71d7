#include "ui/models/people_model.h"

#include "ui/document/colours.h"
#include "ui/models/roles.h"

#include <QLocale>

namespace workaday {
namespace {

NeedId needIn(int column) {
    return NeedId(static_cast<std::size_t>(column - PeopleModel::FirstNeedColumn));
}

/// Works out each key once. People with equal keys stay in the order of their numbers.
template <typename KeyOf>
void sortBy(std::vector<PersonId>& people, Qt::SortOrder order, KeyOf keyOf) {
    std::vector<std::pair<decltype(keyOf(PersonId())), PersonId>> keyed;
    keyed.reserve(people.size());
    for (const PersonId person : people)
        keyed.emplace_back(keyOf(person), person);
    std::ranges::stable_sort(keyed, [order](const auto& a, const auto& b) {
        return order == Qt::AscendingOrder ? a.first < b.first : b.first < a.first;
    });
    std::ranges::transform(keyed, people.begin(), [](const auto& pair) { return pair.second; });
}

} // namespace

PeopleModel::PeopleModel(Moment moment, std::shared_ptr<const Wording> wording, QObject* parent)
    : QAbstractTableModel(parent), moment_(std::move(moment)), wording_(std::move(wording)),
      rows_(wantedRows()) {}

void PeopleModel::show(const Moment& moment, const std::shared_ptr<const Wording>& wording) {
    if (wording != wording_) {
        beginResetModel();
        moment_ = moment;
        wording_ = wording;
        if (sortColumn_ >= columnCount())
            sortColumn_ = -1;
        rows_ = wantedRows();
        endResetModel();
        return;
    }
    moment_ = moment;
    rearrange();
    if (!rows_.empty())
        emit dataChanged(index(0, DoingColumn), index(rowCount() - 1, columnCount() - 1));
}

void PeopleModel::setFilter(Filter filter) {
    filter_ = std::move(filter);
    rearrange();
}

void PeopleModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    rearrange();
}

int PeopleModel::groupColumn() const {
    return moment_.world().scenario().groups.empty() ? -1 : columnCount() - 1;
}

bool PeopleModel::isNeedColumn(int column) const {
    return column >= FirstNeedColumn && column != groupColumn();
}

QModelIndex PeopleModel::indexOf(PersonId person) const {
    return index(static_cast<int>(std::ranges::find(rows_, person) - rows_.begin()), NameColumn);
}

int PeopleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int PeopleModel::columnCount(const QModelIndex& parent) const {
    const Scenario& scenario = moment_.world().scenario();
    return parent.isValid() ? 0
                            : FirstNeedColumn + static_cast<int>(scenario.needs.size()) +
                                  (scenario.groups.empty() ? 0 : 1);
}

QVariant PeopleModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const PersonId person = rows_[static_cast<std::size_t>(index.row())];
    if (role == kPersonRole)
        return static_cast<uint>(person.index());
    if (isNeedColumn(index.column()))
        return needData(person, needIn(index.column()), role);

    const Situation& situation = moment_.situationOf(person);
    switch (role) {
    case Qt::DisplayRole: return textOf(person, index.column());
    case Qt::ToolTipRole:
        if (index.column() == groupColumn())
            return groupOf(person).isEmpty() ? tr("In no group") : plainToolTip(groupOf(person));
        return plainToolTip(wording_->nameOf(person) + '\n' + wording_->describe(moment_.person(person)));
    case kColourRole:
        return index.column() == DoingColumn ? colourOf(statusOf(situation.activity), moment_.world())
                                             : QVariant();
    case kWalkingRole: return situation.isWalking();
    default: return {};
    }
}

QVariant PeopleModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::ToolTipRole) // a narrow column shortens its heading
        return plainToolTip(headingOf(section));
    return role == Qt::DisplayRole ? headingOf(section) : QVariant();
}

QString PeopleModel::headingOf(int column) const {
    switch (column) {
    case NameColumn: return tr("Name");
    case DoingColumn: return tr("Doing");
    case WhereColumn: return tr("Where");
    default: return column == groupColumn() ? tr("Group") : wording_->nameOf(needIn(column));
    }
}

QString PeopleModel::textOf(PersonId person, int column) const {
    if (column == NameColumn)
        return wording_->nameOf(person);
    if (column == groupColumn())
        return groupOf(person);
    const Situation& situation = moment_.situationOf(person);
    return column == DoingColumn ? wording_->briefly(situation) : wording_->titleFor(person, situation.place);
}

QString PeopleModel::groupOf(PersonId person) const {
    const GroupId group = moment_.world().population().particularsOf(person).group;
    return group ? QString::fromStdString(moment_.world().scenario().groups[group].name) : QString();
}

QVariant PeopleModel::needData(PersonId person, NeedId need, int role) const {
    const auto level = [&] { return moment_.person(person).need(need); };
    const double threshold = moment_.person(person).threshold(need);
    switch (role) {
    case Qt::DisplayRole: return QLocale().toString(level(), 'f', 2);
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1 is %2; it is acted on past %3")
                                .arg(wording_->nameOf(need), QLocale().toString(level(), 'f', 2),
                                     QLocale().toString(threshold, 'f', 2)));
    case kColourRole: return colourOf(need, moment_.world());
    case kLevelRole: return level();
    case kThresholdRole: return threshold;
    default: return {};
    }
}

bool PeopleModel::passes(PersonId person) const {
    const Situation& situation = moment_.situationOf(person);
    if (filter_.status && statusOf(situation) != filter_.status)
        return false;
    if (filter_.place && (situation.isWalking() || situation.place != filter_.place))
        return false;
    return filter_.search.isEmpty() || wording_->matches(person, filter_.search) ||
           textOf(person, WhereColumn).contains(filter_.search, Qt::CaseInsensitive) ||
           groupOf(person).contains(filter_.search, Qt::CaseInsensitive);
}

std::vector<PersonId> PeopleModel::wantedRows() const {
    std::vector<PersonId> rows;
    for (const PersonId person : moment_.everyone())
        if (passes(person))
            rows.push_back(person);
    if (isNeedColumn(sortColumn_))
        sortBy(rows, sortOrder_,
               [&](PersonId person) { return moment_.person(person).need(needIn(sortColumn_)); });
    else if (sortColumn_ >= 0)
        sortBy(rows, sortOrder_, [&](PersonId person) { return textOf(person, sortColumn_); });
    return rows;
}

/// A layout change may not alter the number of rows. So newcomers are added at the end, everyone is put in
/// order with the leavers last, and those are removed: three signals, however many people have moved.
void PeopleModel::rearrange() {
    std::vector<PersonId> wanted = wantedRows();
    if (wanted == rows_)
        return;
    const auto missingFrom = [&](const std::vector<PersonId>& list, const std::vector<PersonId>& candidates) {
        IdVector<PersonId, char> isListed(moment_.world().population().size());
        for (const PersonId person : list)
            isListed[person] = 1;
        std::vector<PersonId> missing = candidates;
        std::erase_if(missing, [&](PersonId person) { return isListed[person] != 0; });
        return missing;
    };
    const std::vector<PersonId> newcomers = missingFrom(rows_, wanted);
    const std::vector<PersonId> leavers = missingFrom(wanted, rows_);
    const auto finalCount = static_cast<int>(wanted.size());

    if (!newcomers.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(newcomers.size()) - 1);
        rows_.insert(rows_.end(), newcomers.begin(), newcomers.end());
        endInsertRows();
    }
    wanted.insert(wanted.end(), leavers.begin(), leavers.end());
    reorder(std::move(wanted));
    if (!leavers.empty()) {
        beginRemoveRows({}, finalCount, rowCount() - 1);
        rows_.resize(static_cast<std::size_t>(finalCount));
        endRemoveRows();
    }
}

void PeopleModel::reorder(std::vector<PersonId> rows) {
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    IdVector<PersonId, int> rowOf(moment_.world().population().size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        rowOf[rows[row]] = static_cast<int>(row);
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& held : before)
        after.append(index(rowOf[personAt(held)], held.column()));
    changePersistentIndexList(before, after);
    rows_ = std::move(rows);
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace workaday
