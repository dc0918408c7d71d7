#include "ui/models/log_model.h"

#include "ui/document/colours.h"
#include "ui/models/roles.h"

namespace workaday {

LogModel::Sieve::Sieve(const Filter& filter, const World& world, const Wording& wording)
    : kind_(filter.kind) {
    for (const PersonId person : world.population().ids())
        isWanted_.add((!filter.person || person == filter.person) && wording.matches(person, filter.search));
}

void LogModel::show(const Record& record, const Moment& moment, const std::shared_ptr<const Wording>& wording,
                    const Filter& filter) {
    const std::size_t end = moment.eventCount();
    const bool isSameQuestion = wording == wording_ && filter == filter_;
    if (isSameQuestion && end >= eventsRead_ && eventsRead_ >= record.firstEvent()) {
        prepend(latestBetween(record.events(), eventsRead_, end));
        eventsRead_ = end;
        return;
    }

    if (!isSameQuestion)
        sieve_ = Sieve(filter, moment.world(), *wording);
    // Before the reset begins, since reading from a file can fail.
    std::deque<Event> lines = latestBetween(record.events(), record.firstEvent(), end);
    beginResetModel();
    if (!isSameQuestion) {
        world_ = moment.sharedWorld();
        wording_ = wording;
        filter_ = filter;
    }
    lines_ = std::move(lines);
    eventsRead_ = end;
    endResetModel();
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

std::deque<Event> LogModel::latestBetween(const EventLog& events, std::size_t first, std::size_t end) const {
    std::deque<Event> found;
    for (std::size_t index = end; index-- > first && found.size() < kMostLines;)
        if (sieve_.passes(events, index))
            found.push_back(events[index]);
    return found;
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
