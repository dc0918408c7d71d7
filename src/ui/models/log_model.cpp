#include "ui/models/log_model.h"

#include "record/details.h"
#include "ui/document/colours.h"
#include "ui/models/roles.h"

namespace workaday {

namespace {

/// A filtered search through more events than this is made on a worker.
constexpr std::size_t kMostSearchedInPlace = 500'000;

/// There are so many of these that they would bury the rest.
bool isSmall(EventKind kind) {
    using enum EventKind;
    return (isLegOfTrip(kind) && kind != Drove) || kind == Served || kind == Stepped || kind == CarLeft ||
           kind == CarStopped || kind == Parked || kind == CameIn || kind == WentOut;
}

} // namespace

LogModel::Sieve::Sieve(const Filter& filter, std::shared_ptr<const Wording> wording)
    : wording_(std::move(wording)), names_(filter.search, *wording_), person_(filter.person) {
    for (std::size_t index = 0; index < kEventKinds; ++index) {
        const auto kind = static_cast<EventKind>(index);
        kinds_[index] = filter.kind ? kind == filter.kind : person_ || names_.numbered() || !isSmall(kind);
    }
}

std::deque<LogModel::Line> LogModel::Sieve::latestBetween(const Record& record, std::size_t first,
                                                          std::size_t end, Generations generations,
                                                          const Progress& progress) const {
    const EventLog& events = record.events();
    const PersonId only = person_ ? person_ : names_.numbered();
    std::deque<Line> found;
    while (end > first && found.size() < kMostLines) {
        progress(static_cast<double>(found.size()) / kMostLines);
        if (const auto passed = only ? events.pageWithout(only, end - 1) : nullptr) {
            end = passed->first();
            continue;
        }
        const EventPage& page = events.pageHolding(end - 1);
        for (const std::size_t top = std::max(first, page.first()); end > top && found.size() < kMostLines;
             --end) {
            const PersonId person = page.personOf(end - 1);
            const EventKind kind = page.kindOf(end - 1);
            if (passes(person, generations.of(person), kind))
                found.push_back(
                    {page[end - 1], generations.of(person), record.worldAt(page.timeOf(end - 1))});
            if (kind == EventKind::MovedIn && bringsNewcomer(page[end - 1]))
                generations.undoMoveIn(person);
        }
    }
    return found;
}

LogModel::LogModel(QObject* parent) : QAbstractListModel(parent) {
    connect(&searcher_, &Errand::failed, this, &LogModel::failed);
}

void LogModel::show(const Record& record, const Moment& moment, const std::shared_ptr<const Wording>& wording,
                    const Filter& filter) {
    if (!wording_ || !wording->isAkinTo(*wording_) || filter != filter_) {
        searcher_.cancel();
        replace({});
        world_ = moment.sharedWorld();
        wording_ = wording;
        filter_ = filter;
        sieve_ = std::make_shared<const Sieve>(filter, wording);
        eventsRead_.reset();
    }
    const std::size_t end = std::max(moment.eventCount(), record.firstEvent());
    if (isSearching() || eventsRead_ == end)
        return;
    const bool isOnward = eventsRead_ >= record.firstEvent() && eventsRead_ < end;
    const std::size_t first = isOnward ? *eventsRead_ : record.firstEvent();
    const bool isLong = filter != Filter() && end - first > kMostSearchedInPlace;
    searcher_.startIfLong(
        isLong,
        [sieve = sieve_, record, first, end, generations = Generations(moment)](const Progress& progress) {
            return sieve->latestBetween(record, first, end, generations, progress);
        },
        [=, this](std::deque<Line> lines) {
            eventsRead_ = end;
            if (isOnward)
                prepend(lines);
            else
                replace(std::move(lines));
            if (isLong)
                emit searched();
        });
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(lines_.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Line& told = lines_[static_cast<std::size_t>(index.row())];
    const Event& line = told.event;
    switch (role) {
    case Qt::DisplayRole: return told.describe(*wording_);
    case Qt::ToolTipRole:
        return plainToolTip(told.describe(*wording_) + '\n' +
                            (line.person ? tr("Double-click to see why.") : tr("Double-click to go there.")));
    case kPersonRole: return static_cast<uint>(line.person.index());
    case kTimeRole: return qlonglong{line.time.time_since_epoch().count()};
    case kColourRole:
        if (line.kind >= EventKind::CameIn)
            return colourOf(kTravelStatus, *world_);
        return line.kind == EventKind::Upset ? colourOf(upsetIn(line).cause)
                                             : colourOf(statusOf(line.activity), *world_);
    case kWalkingRole: return line.kind == EventKind::Departed || isLegOfTrip(line.kind);
    default: return {};
    }
}

void LogModel::replace(std::deque<Line> lines) {
    beginResetModel();
    lines_ = std::move(lines);
    endResetModel();
}

void LogModel::prepend(const std::deque<Line>& lines) {
    if (lines.empty())
        return;
    beginInsertRows({}, 0, static_cast<int>(lines.size()) - 1);
    lines_.insert(lines_.begin(), lines.begin(), lines.end());
    endInsertRows();
    if (lines_.size() > kMostLines) {
        beginRemoveRows({}, kMostLines, rowCount() - 1);
        lines_.resize(kMostLines);
        endRemoveRows();
    }
}

} // namespace workaday
