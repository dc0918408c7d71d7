#include "ui/models/chat_model.h"

#include "ui/models/past_worlds.h"
#include "ui/models/roles.h"

namespace workaday {

ChatModel::ChatModel(QObject* parent) : QAbstractListModel(parent) {
    connect(&searcher_, &Errand::failed, this, &ChatModel::failed);
}

void ChatModel::show(const Record& record, const Moment& moment,
                     const std::shared_ptr<const Wording>& wording, const LogModel::Filter& filter) {
    if (!wording_ || !wording->isAkinTo(*wording_) || filter != filter_) {
        forget();
        wording_ = wording;
        filter_ = filter;
        sieve_ = std::make_shared<const LogModel::Sieve>(filter, wording);
    }
    const std::size_t end = std::max(moment.eventCount(), record.firstEvent());
    if (isCutShort_ && end <= lines_.back().number)
        forget(); // earlier messages must take the place of those that go
    showThoseBefore(end);
    if (isSearching() || end <= eventsRead_)
        return;
    if (!couldHaveMessages(record)) {
        eventsRead_ = end;
        return;
    }
    const std::size_t first = std::max(eventsRead_, record.firstEvent());
    const bool isLong = sieve_->isSlowOver(end - first);
    searcher_.startIfLong(
        isLong,
        [sieve = sieve_, record, first, end, generations = Generations(moment)](const Progress& progress) {
            return sieve->latestBetween(record, first, end, generations, progress);
        },
        [this, end, isLong](const std::deque<LogModel::Line>& found) {
            eventsRead_ = end;
            take(found);
            if (isLong)
                emit searched();
            else
                showThoseBefore(end);
        });
}

void ChatModel::forget() {
    searcher_.cancel();
    beginResetModel();
    lines_.clear();
    rows_ = 0;
    eventsRead_ = 0;
    isCutShort_ = false;
    endResetModel();
}

void ChatModel::take(const std::deque<LogModel::Line>& newestFirst) {
    lines_.insert(lines_.end(), newestFirst.rbegin(), newestFirst.rend());
    isCutShort_ = lines_.size() >= LogModel::kMostLines;
    const auto surplus = static_cast<int>(lines_.size() - std::min(lines_.size(), LogModel::kMostLines));
    const int rowsLost = std::min(surplus, rows_);
    if (rowsLost > 0)
        beginRemoveRows({}, 0, rowsLost - 1);
    lines_.erase(lines_.begin(), lines_.begin() + surplus);
    rows_ -= rowsLost;
    if (rowsLost > 0)
        endRemoveRows();
}

void ChatModel::showThoseBefore(std::size_t end) {
    const auto rows =
        static_cast<int>(std::ranges::lower_bound(lines_, end, {}, &LogModel::Line::number) - lines_.begin());
    if (rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    } else if (rows < rows_) {
        beginRemoveRows({}, rows, rows_ - 1);
        rows_ = rows;
        endRemoveRows();
    }
}

QString ChatModel::timeInWords(Time time) {
    return tr("%1:%2")
        .arg(dayOf(time) == 1 ? Wording::clock(time) : Wording::dayAndClock(time))
        .arg(timeOfDay(time) % kMinute / kSecond, 2, 10, QChar('0'));
}

int ChatModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

QVariant ChatModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const LogModel::Line& line = lines_[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole: return line.describe(*wording_);
    case TimeRole: return timeInWords(line.event.time);
    case PeopleRole: return peopleOf(line);
    case WordsRole: return wordsSaid(line.event, line.cast, *wording_, *line.world).simplified();
    case Qt::ToolTipRole:
        return plainToolTip(line.describe(*wording_) + '\n' + tr("Double-click to go there."));
    case kPersonRole: return static_cast<uint>(line.event.person.index());
    default: return {};
    }
}

QString ChatModel::peopleOf(const LogModel::Line& line) const {
    const QString speaker = wording_->nameOf(line.event.person, line.cast.person);
    const PersonId listener = otherIn(line.event);
    return listener ? tr("%1 to %2").arg(speaker, wording_->nameOf(listener, line.cast.other))
                    : tr("%1 to everyone").arg(speaker);
}

} // namespace workaday
