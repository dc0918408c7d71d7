#include "ui/models/log_model.h"

#include "record/details.h"
#include "ui/document/colours.h"
#include "ui/models/past_worlds.h"
#include "ui/models/roles.h"

namespace workaday {

namespace {

/// A filtered search through more events than this is made on a worker.
constexpr std::size_t kMostSearchedInPlace = 500'000;
/// Spelling a message out takes about as long as passing over this many events.
constexpr std::size_t kEventsPerMessage = 50;

/// There are so many of these that they would bury the rest.
bool isSmall(EventKind kind) {
    using enum EventKind;
    return (isLegOfTrip(kind) && kind != Drove) || kind == Served || kind == Stepped || kind == CarLeft ||
           kind == CarStopped || kind == Parked || kind == CameIn || kind == WentOut || kind == Ordered ||
           kind == Nudged || kind == Tallied;
}

bool isTitled(const City& city, PlaceId place, const QString& part) {
    return QString::fromStdString(city.titleOf(place)).contains(part, Qt::CaseInsensitive);
}

} // namespace

LogModel::Line LogModel::Line::of(const Record& record, std::size_t number, const Generations& generations) {
    const Event event = record.events()[number];
    return {event, number, castOf(event, [&](PersonId person) { return generations.of(person); }),
            record.worldAt(event.time)};
}

LogModel::Sieve::Sieve(const Filter& filter, std::shared_ptr<const Wording> wording, const City* city)
    : wording_(std::move(wording)), names_(filter.search, *wording_), person_(filter.person),
      words_(filter.kind == EventKind::Said ? filter.search : QString()) {
    for (std::size_t index = 0; index < kEventKinds; ++index) {
        const auto kind = static_cast<EventKind>(index);
        kinds_[index] = filter.kind ? kind == filter.kind : person_ || names_.numbered() || !isSmall(kind);
    }
    if (!city || filter.search.isEmpty() || names_.numbered())
        return;
    place_ = filter.search;
    for (const PlaceId place : city->places.ids())
        placeFits_.push_back(isTitled(*city, place, place_));
}

bool LogModel::Sieve::findsPlace(PlaceId place, const Record& record) const {
    return place &&
           (place.index() < placeFits_.size() ? placeFits_[place.index()]
                                              : isTitled(record.latestWorld()->city(), place, place_));
}

bool LogModel::Sieve::passes(const Record& record, const EventPage& page, std::size_t number,
                             const Generations& generations) const {
    const EventKind kind = page.kindOf(number);
    const PersonId person = page.personOf(number);
    if (kind != EventKind::Said && kind != EventKind::Tallied)
        return passes(person, generations.of(person), kind) ||
               (!place_.isEmpty() && kinds_[static_cast<std::size_t>(kind)] &&
                (!person_ || person == person_) && findsPlace(page[number].place, record));
    const PersonId other = otherIn(page[number]);
    if (!kinds_[static_cast<std::size_t>(kind)] || (person_ && person != person_ && other != person_))
        return false;
    if (names_.finds(person, generations.of(person)) || names_.finds(other, generations.of(other)))
        return true;
    if (words_.isEmpty())
        return false;
    const Line line = Line::of(record, number, generations);
    return wordsSaid(line.event, line.cast, *wording_, *line.world).contains(words_, Qt::CaseInsensitive);
}

bool LogModel::Sieve::isSlowOver(std::size_t events) const {
    return events * (words_.isEmpty() ? 1 : kEventsPerMessage) > kMostSearchedInPlace;
}

std::deque<LogModel::Line> LogModel::Sieve::latestBetween(const Record& record, std::size_t first,
                                                          std::size_t end, Generations generations,
                                                          const Progress& progress) const {
    const EventLog& events = record.events();
    // A page's digest knows nothing of listeners and credits.
    const PersonId only = hasHadRules(record) ? PersonId() : person_ ? person_ : names_.numbered();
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
            if (passes(record, page, end - 1, generations))
                found.push_back(Line::of(record, end - 1, generations));
            if (page.kindOf(end - 1) == EventKind::MovedIn && bringsNewcomer(page[end - 1]))
                generations.undoMoveIn(page.personOf(end - 1));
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
        sieve_ = std::make_shared<const Sieve>(filter, wording, &record.latestWorld()->city());
        eventsRead_.reset();
    }
    const std::size_t end = std::max(moment.eventCount(), record.firstEvent());
    if (isSearching() || eventsRead_ == end)
        return;
    const bool isOnward = eventsRead_ >= record.firstEvent() && eventsRead_ < end;
    const std::size_t first = isOnward ? *eventsRead_ : record.firstEvent();
    const bool isLong = filter != Filter() && sieve_->isSlowOver(end - first);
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
        return plainToolTip(
            told.describe(*wording_) + '\n' +
            (hasReason(line) ? tr("Double-click to see why.") : tr("Double-click to go there.")));
    case kPersonRole: return static_cast<uint>((line.person ? line.person : otherIn(line)).index());
    case kTimeRole: return qlonglong{line.time.time_since_epoch().count()};
    case kColourRole:
        if (line.kind >= EventKind::CameIn && line.kind <= EventKind::Collided)
            return colourOf(kTravelStatus, *world_);
        return line.kind == EventKind::Upset ? colourOf(upsetIn(line).cause)
                                             : colourOf(statusOf(line.activity), *world_);
    case kWalkingRole:
        return line.kind == EventKind::Departed || line.kind == EventKind::Ordered || isLegOfTrip(line.kind);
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
