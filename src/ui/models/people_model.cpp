#include "ui/models/people_model.h"

#include "ui/document/colours.h"
#include "ui/models/roles.h"

#include <QLocale>

#include <map>

namespace workaday {
namespace {

/// More people than this are sorted and filtered on a worker.
constexpr std::size_t kMostListedInPlace = 10'000;
constexpr qint64 kMillisecondsBetweenLists = 1000;

} // namespace

PeopleModel::PeopleModel(const Record& record, const CountedMoment& shown,
                         std::shared_ptr<const Wording> wording, QObject* parent)
    : QAbstractTableModel(parent), record_(record), shown_(shown), world_(moment().sharedWorld()),
      wording_(std::move(wording)) {
    connect(&lister_, &Errand::freed, this, &PeopleModel::rearrange);
    connect(&lister_, &Errand::failed, this, &PeopleModel::failed);
    rearrange();
}

void PeopleModel::refresh(const std::shared_ptr<const Wording>& wording, bool isPlaying) {
    if (wording != wording_ && wording->isAkinTo(*wording_)) {
        wording_ = wording;
        lister_.cancel();
        listedMoment_.reset();
        sinceListing_.invalidate();
    } else if (wording != wording_) {
        beginResetModel();
        world_ = moment().sharedWorld();
        wording_ = wording;
        if (query_.column >= columnCount())
            query_.column = -1;
        if (query_.filter.place.index() >= world_->city().places.size())
            query_.filter.place = {};
        rows_.clear();
        listedMoment_.reset();
        endResetModel();
        return askAnew();
    }
    if (!isPlaying || !sinceListing_.isValid() || sinceListing_.elapsed() >= kMillisecondsBetweenLists)
        rearrange();
    // A name changes only when a newcomer takes over a number.
    if (!rows_.empty())
        emit dataChanged(index(0, moment().people().commons() ? NameColumn : DoingColumn),
                         index(rowCount() - 1, columnCount() - 1));
}

void PeopleModel::setFilter(const PeopleFilter& filter) {
    if (std::exchange(query_.filter, filter) != filter)
        askAnew();
}

void PeopleModel::sort(int column, Qt::SortOrder order) {
    query_.column = column;
    query_.order = order;
    askAnew();
}

std::vector<PersonId> PeopleModel::listNow() const {
    return query_.list(query_.candidatesAt(shown_), moment(), *wording_);
}

bool PeopleModel::isBarColumn(int column) const {
    return needInColumn(column, world_->scenario()) || column == laterColumns().happiness;
}

QModelIndex PeopleModel::indexOf(PersonId person) const {
    if (!person)
        return {};
    const auto isAt = [&](std::size_t row) { return row < rows_.size() && rows_[row] == person; };
    if (isAt(person.index()))
        lastFound_ = person.index();
    else if (!isAt(lastFound_))
        lastFound_ = static_cast<std::size_t>(std::ranges::find(rows_, person) - rows_.begin());
    return index(static_cast<int>(lastFound_), NameColumn);
}

int PeopleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int PeopleModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : laterColumns().count;
}

QVariant PeopleModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const PersonId person = rows_[static_cast<std::size_t>(index.row())];
    if (role == kPersonRole)
        return static_cast<uint>(person.index());
    if (!isOfThisRun())
        return {};
    if (const NeedId need = needInColumn(index.column(), world_->scenario()))
        return needData(person, need, role);
    const LaterColumns later = laterColumns();
    if (index.column() == later.happiness || index.column() == later.cause)
        return happinessData(person, index.column() == later.cause, role);

    const auto text = [&] { return cellText(moment(), *wording_, person, index.column()); };

    const Situation& situation = moment().situationOf(person);
    switch (role) {
    case Qt::DisplayRole: return text();
    case Qt::ToolTipRole:
        if (index.column() == later.group)
            return text().isEmpty() ? tr("In no group") : plainToolTip(text());
        return plainToolTip(
            tr("%1, person %2").arg(wording_->nameAt(moment(), person), QString::number(person.index())) +
            '\n' + wording_->describe(moment().person(person)));
    case kColourRole:
        return index.column() == DoingColumn ? colourOf(statusOf(situation.activity), moment().world())
                                             : QVariant();
    case kWalkingRole: return situation.isOnTheWay() || situation.leg == Leg::Queueing;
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
    default: break;
    }
    const LaterColumns later = laterColumns();
    return column == later.happiness ? tr("Happy")
           : column == later.cause   ? tr("Cause")
           : column == later.group   ? tr("Group")
                                     : wording_->nameOf(needInColumn(column, world_->scenario()));
}

QVariant PeopleModel::happinessData(PersonId person, bool isCause, int role) const {
    const Standing* standing = standingAt(moment(), person);
    if (!standing)
        return {};
    const Cause cause = standing->chiefCause();
    const double unhappyBelow = moment().world().scenario().happiness.unhappyBelow;
    const auto number = [&] { return QLocale().toString(standing->happiness(), 'f', 2); };
    switch (role) {
    case Qt::DisplayRole: return isCause ? Wording::briefly(cause) : number();
    case Qt::ToolTipRole:
        return plainToolTip(
            cause ? tr("Happiness is %1; the chief cause is %2").arg(number(), Wording::nameOf(cause))
                  : tr("Happiness is %1; nothing weighs on them").arg(number()));
    case kColourRole:
        return isCause ? QVariant() : colourOf(standing->happiness() < unhappyBelow ? cause : Cause());
    case kLevelRole: return isCause ? QVariant() : standing->happiness();
    case kThresholdRole: return isCause ? QVariant() : unhappyBelow;
    default: return {};
    }
}

QVariant PeopleModel::needData(PersonId person, NeedId need, int role) const {
    const auto level = [&] { return moment().person(person).need(need); };
    const double threshold = moment().person(person).threshold(need);
    switch (role) {
    case Qt::DisplayRole: return QLocale().toString(level(), 'f', 2);
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1 is %2; it is acted on past %3")
                                .arg(wording_->nameOf(need), QLocale().toString(level(), 'f', 2),
                                     QLocale().toString(threshold, 'f', 2)));
    case kColourRole: return colourOf(need, moment().world());
    case kLevelRole: return level();
    case kThresholdRole: return threshold;
    default: return {};
    }
}

void PeopleModel::askAnew() {
    lister_.cancel();
    isOutdated_ = true;
    rearrange();
    if (isOutdated_)
        emit listed();
}

void PeopleModel::rearrange() {
    if (!isOfThisRun() || (query_.listsEveryoneInOrder() && !isOutdated_))
        return;
    if (query_.listsEveryoneInOrder() || query_.filter.place ||
        world_->population().size() <= kMostListedInPlace) {
        sinceListing_.invalidate();
        return showRows(listNow());
    }
    const bool isListed = !isOutdated_ && listedMoment_ && listedMoment_->time() == moment().time();
    if (!isListed && !lister_.postpone())
        listOnWorker();
}

void PeopleModel::listOnWorker() {
    std::shared_ptr<Moment> own = std::exchange(listedMoment_, nullptr);
    if (!own || record_.wayOfSeeking(*own, moment().time()).cost > world_->population().size())
        own = std::make_shared<Moment>(moment());
    sinceListing_.start();
    lister_.start(
        [own, record = record_, time = moment().time(), query = query_, wording = wording_,
         everyone = query_.candidatesAt(shown_)](const Progress&) {
            record.seek(*own, time);
            return query.list(everyone, *own, *wording);
        },
        [this, own](std::vector<PersonId> rows) {
            listedMoment_ = own;
            showRows(std::move(rows));
            emit listed();
        });
}

/// A layout change may not alter the number of rows. So rows are added at the end before it, or taken from
/// the end after it: two signals, however many people have moved.
void PeopleModel::showRows(std::vector<PersonId> rows) {
    isOutdated_ = false;
    if (rows == rows_)
        return;
    const auto count = static_cast<int>(rows.size());
    if (count > rowCount()) {
        beginInsertRows({}, rowCount(), count - 1);
        rows_.insert(rows_.end(), rows.begin() + rowCount(), rows.end());
        endInsertRows();
    }
    rows.insert(rows.end(), rows_.begin() + count, rows_.end());
    reorder(std::move(rows), static_cast<std::size_t>(count));
    if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        rows_.resize(static_cast<std::size_t>(count));
        endRemoveRows();
    }
}

/// Only the first `count` will stay.
void PeopleModel::reorder(std::vector<PersonId> rows, std::size_t count) {
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    std::map<PersonId, int> rowOf;
    // Far quicker to ask than the map, a million times.
    std::vector<bool> isHeld(world_->population().size());
    for (const QModelIndex& held : before) {
        rowOf[personAt(held)] = -1;
        isHeld[personAt(held).index()] = true;
    }
    for (std::size_t row = 0, left = rowOf.size(); row < count && left > 0; ++row) {
        if (isHeld[rows[row].index()]) {
            rowOf[rows[row]] = static_cast<int>(row);
            --left;
        }
    }

    QModelIndexList after;
    for (const QModelIndex& held : before)
        after.append(index(rowOf[personAt(held)], held.column()));
    changePersistentIndexList(before, after);
    rows_ = std::move(rows);
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace workaday
