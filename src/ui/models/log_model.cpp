#include "ui/models/log_model.h"

#include "ui/document/colours.h"
#include "ui/models/roles.h"

namespace workaday {

namespace {

/// A filtered search through more events than this is made on a worker.
constexpr std::size_t kMostSearchedInPlace = 500'000;

} // namespace

std::deque<Event> LogModel::Sieve::latestBetween(const EventLog& events, std::size_t first, std::size_t end,
                                                 const Progress& progress) const {
    const PersonId only = person_ ? person_ : names_.numbered();
    std::deque<Event> found;
    while (end > first && found.size() < kMostLines) {
        progress(static_cast<double>(found.size()) / kMostLines);
        if (const auto passed = only ? events.pageWithout(only, end - 1) : nullptr) {
            end = passed->first();
            continue;
        }
        const std::size_t top = std::max(first, events.pageHolding(end - 1).first());
        for (; end > top && found.size() < kMostLines; --end)
            if (passes(events, end - 1))
                found.push_back(events[end - 1]);
    }
    return found;
}

LogModel::LogModel(QObject* parent) : QAbstractListModel(parent) {
    connect(&searcher_, &Errand::failed, this, &LogModel::failed);
}

void LogModel::show(const Record& record, const Moment& moment, const std::shared_ptr<const Wording>& wording,
                    const Filter& filter) {
    if (wording != wording_ || filter != filter_) {
        searcher_.cancel();
        replace({});
        world_ = moment.sharedWorld();
        wording_ = wording;
        filter_ = filter;
        sieve_ = std::make_shared<const Sieve>(filter, *wording);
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
        [sieve = sieve_, events = record.events(), first, end](const Progress& progress) {
            return sieve->latestBetween(events, first, end, progress);
        },
        [=, this](std::deque<Event> lines) {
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
    const Event& line = lines_[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole: return wording_->describe(line);
    case Qt::ToolTipRole:
        return plainToolTip(wording_->describe(line) + '\n' + tr("Double-click to see why."));
    case kPersonRole: return static_cast<uint>(line.person.index());
    case kTimeRole: return qlonglong{line.time.time_since_epoch().count()};
    case kColourRole: return colourOf(statusOf(line.activity), *world_);
    case kWalkingRole: return line.kind == EventKind::Departed;
    default: return {};
    }
}

void LogModel::replace(std::deque<Event> lines) {
    beginResetModel();
    lines_ = std::move(lines);
    endResetModel();
}

void LogModel::prepend(const std::deque<Event>& lines) {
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
