#include "record/record.h"

namespace workaday {
namespace {

/// Snapshots then take about a quarter of the record, and a seek replays a few events for each person.
constexpr std::size_t kEventsPerPersonPerSnapshot = 8;
constexpr std::size_t kFewestEventsPerSnapshot = 4096;

/// Replaying an input costs as much as an event for each person.
constexpr std::size_t kInputsPerSnapshot = kEventsPerPersonPerSnapshot;

} // namespace

Record::Record(const People& start, std::size_t budgetBytes)
    : budgetBytes_(budgetBytes), runStart_(start.world().start()), end_(runStart_),
      snapshots_{std::make_shared<const Moment>(Moment(start, runStart_, 0, 0))} {}

std::size_t Record::bytes() const {
    const std::size_t snapshotBytes = sizeof(Moment) + snapshots_.front()->people_.bytes();
    const std::size_t inputBytes = snapshots_.front()->world().ownBytes();
    return events_.bytes() + bins_.bytes() + snapshots_.size() * snapshotBytes +
           (inputs_.end() - inputs_.begin()) * inputBytes;
}

std::vector<Time> Record::inputTimesBetween(Time from, Time to) const {
    std::vector<Time> times;
    for (std::size_t index = inputs_.begin(); index < inputs_.end(); ++index)
        if (inputs_[index].time >= from && inputs_[index].time <= to)
            times.push_back(inputs_[index].time);
    return times;
}

std::vector<Bin> Record::binsBetween(Time from, Time to) const {
    std::vector<Bin> found;
    const std::size_t last = std::min(binsEndingBy(to), bins_.end());
    for (std::size_t index = binsEndingBy(std::max(from, start())); index < last; ++index)
        found.push_back(bins_[index]);
    return found;
}

const Bin* Record::binAt(Time time) const {
    return time >= start() && binsEndingBy(time) < bins_.end() ? &bins_[binsEndingBy(time)] : nullptr;
}

Moment Record::momentAt(Time time) const {
    Moment moment = snapshotFor(time);
    replay(moment, time);
    return moment;
}

Moment Record::momentAt(Time time, PersonId person) const {
    const Moment& snapshot = snapshotFor(time);
    Moment moment(snapshot.people_.only(person), snapshot.time_, snapshot.eventCount_, snapshot.inputCount_);
    replay(moment, time);
    return moment;
}

void Record::seek(Moment& moment, Time time) const {
    const Moment& snapshot = snapshotFor(time);
    if (time < moment.time_ || moment.time_ < snapshot.time_)
        moment = snapshot;
    replay(moment, time);
}

void Record::replay(Moment& moment, Time time, std::vector<Event>* applied) const {
    const auto applyEventsBefore = [&](Time limit) {
        std::size_t index = moment.eventCount_;
        for (const std::size_t last = events_.end(); index < last && events_.timeOf(index) < limit; ++index) {
            if (!moment.people_.holds(events_.personOf(index)))
                continue;
            const Event event = events_[index];
            moment.people_.apply(event);
            if (applied)
                applied->push_back(event);
        }
        moment.eventCount_ = index;
    };

    time = std::clamp(time, moment.time_, end_);
    for (std::size_t& next = moment.inputCount_; next < inputs_.end() && inputs_[next].time <= time; ++next) {
        applyEventsBefore(inputs_[next].time);
        moment.people_.apply(inputs_[next]);
    }
    applyEventsBefore(time);
    moment.time_ = time;
}

void Record::append(std::span<const Event> events, Time until, const People& people) {
    for (const Event& event : events)
        events_.append(event);
    end_ = until;
    if (isSnapshotDue())
        snapshots_.push_back(
            std::make_shared<const Moment>(Moment(people, end_, events_.end(), inputs_.end())));
    // The last stretch between two snapshots always stays, so that there is some past to show.
    while (snapshots_.size() > 2 && bytes() > budgetBytes_)
        foldOldest();
}

const Moment& Record::snapshotFor(Time time) const {
    const auto later = std::ranges::upper_bound(snapshots_, time, {}, &Moment::time);
    return later == snapshots_.begin() ? **later : **std::prev(later);
}

std::size_t Record::binsEndingBy(Time time) const {
    return static_cast<std::size_t>((std::max(time, runStart_) - floorTo(runStart_, kBinLength)) /
                                    kBinLength);
}

/// A quiet city gets one a day, so that its bins can be folded away too.
bool Record::isSnapshotDue() const {
    const Moment& last = *snapshots_.back();
    const std::size_t spacing =
        std::max(kFewestEventsPerSnapshot, kEventsPerPersonPerSnapshot * last.world().population().size());
    return events_.end() - last.eventCount() >= spacing ||
           inputs_.end() - last.inputCount_ >= kInputsPerSnapshot || end_ - last.time() >= kDay;
}

/// The second snapshot is the first with the events between them folded in, so it takes its place.
void Record::foldOldest() {
    snapshots_.erase(snapshots_.begin());
    const Moment& first = *snapshots_.front();
    events_.trimBefore(first.eventCount_);
    inputs_.trimBefore(first.inputCount_);
    bins_.trimBefore(std::min(binsEndingBy(first.time_), bins_.end()));
}

} // namespace workaday
