#include "record/record.h"

namespace workaday {
namespace {

/// Checkpoints then take about a third of the record, and a seek replays a few events for each person.
constexpr std::size_t kEventsPerPersonPerCheckpoint = 8;
constexpr std::size_t kFewestEventsPerCheckpoint = 4096;

/// Replaying an input costs as much as an event for each person.
constexpr std::size_t kInputsPerCheckpoint = kEventsPerPersonPerCheckpoint;

} // namespace

Record::Record(Checkpoint start)
    : runStart_(start.people.world().start()), end_(runStart_), reels_(runStart_),
      firstWorld_(start.people.sharedWorld()) {
    append(std::move(start));
}

Record::Record(const Archived& archived)
    : runStart_(archived.world->start()), end_(archived.end.time), hash_(archived.end.hash),
      events_(archived.archive, archived.marks.front().eventCount, archived.end.eventCount),
      bins_(binsEndingBy(archived.marks.front().time)), reels_(runStart_), firstWorld_(archived.world),
      inputs_(archived.marks.front().inputCount), marks_(archived.firstCheckpoint),
      firstCheckpoint_(archived.firstCheckpoint) {
    shelves_.add({firstCheckpoint_, archived.archive});
    for (const Mark& mark : archived.marks)
        marks_.append(mark);
    for (const Input& input : archived.inputs)
        append(input);
    for (const Bin& bin : archived.bins)
        append(bin);
}

std::size_t Record::bytes() const {
    const std::size_t checkpoints = inMemory_.empty() ? 0 : inMemory_.size() * inMemory_.back()->bytes();
    return events_.bytes() + reels_.bytes() + checkpoints + ledgerBytes();
}

std::size_t Record::spilledBytes() const {
    std::size_t total = 0;
    for (const Shelf& shelf : shelves_.all())
        total += shelf.archive->temporaryBytes();
    return total;
}

const std::shared_ptr<const World>& Record::worldAfter(std::size_t inputCount) const {
    return inputCount == inputs_.begin() ? firstWorld_ : inputs_[inputCount - 1].world;
}

const std::shared_ptr<const World>& Record::worldAt(Time time) const {
    return worldAfter(inputsBy(time));
}

std::size_t Record::inputsBy(Time time) const {
    std::size_t count = marks_[checkpointBefore(time)].inputCount;
    while (count < inputs_.end() && inputs_[count].time <= time)
        ++count;
    return count;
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

std::size_t Record::checkpointBefore(Time time) const {
    std::size_t low = firstCheckpoint_;
    for (std::size_t high = marks_.end(); high - low > 1;) {
        const std::size_t middle = (low + high) / 2;
        (marks_[middle].time <= time ? low : high) = middle;
    }
    return low;
}

std::shared_ptr<const Checkpoint> Record::checkpoint(std::size_t number) const {
    if (number >= firstInMemory())
        return inMemory_[number - firstInMemory()];
    return shelves_.holding(number).checkpoint(number, worldAfter(marks_[number].inputCount));
}

std::shared_ptr<const Reel> Record::reelAt(Time time) const {
    if (!firstWorld_->roadMap() || time < start() || time > end_)
        return nullptr;
    const std::size_t checkpoint = checkpointBefore(time);
    return checkpoint >= firstInMemory() ? reels_.reelAt(time)
                                         : shelves_.holding(checkpoint).reelFrom(floorTo(time, kReelLength));
}

std::vector<Sample> Record::vehiclesAt(Time time) const {
    // A moment holds what happened before its time, so at the record's very end it has its vehicles too.
    const Time before = std::min(time, end_) - Duration(1);
    const std::shared_ptr<const Reel> reel = reelAt(before);
    if (!reel)
        return {};
    std::vector<Sample> samples = vehiclesIn(*reel, before);
    // At the instant of an edit, they are of the roads before it.
    if (const RoadMap *former = worldAt(before)->roadMap(), *map = worldAt(time)->roadMap(); former != map)
        for (Sample& sample : samples)
            sample.at.via = map->network.counterpartOf(sample.at.via, former->network);
    return samples;
}

void Record::append(std::span<const Event> events, Time until, std::uint64_t hash) {
    for (const Event& event : events)
        events_.append(event);
    end_ = until;
    hash_ = hash;
}

void Record::append(const Input& input) {
    inputs_.append(input);
    inputBytes_ += input.world->ownBytes();
}

void Record::append(Checkpoint checkpoint) {
    events_.seal();
    marks_.append(endMark());
    inMemory_.push_back(std::make_shared<const Checkpoint>(std::move(checkpoint)));
}

/// A quiet city gets one a day, so that its bins can be folded away too.
bool Record::isCheckpointDue() const {
    if (end_ != floorTo(end_, kBinLength))
        return false;
    const Mark& last = marks_[lastCheckpoint()];
    const std::size_t spacing = std::max(kFewestEventsPerCheckpoint,
                                         kEventsPerPersonPerCheckpoint * firstWorld_->population().size());
    return events_.end() - last.eventCount >= spacing ||
           inputs_.end() - last.inputCount >= kInputsPerCheckpoint || end_ - last.time >= kDay;
}

void Record::shelveOldest(const std::shared_ptr<const Archive>& archive) {
    shelves_.add({firstInMemory(), archive});
    inMemory_.erase(inMemory_.begin());
    events_.shelveBefore(marks_[firstInMemory()].eventCount, archive);
    reels_.trimBefore(marks_[firstInMemory()].time);
}

void Record::foldOldest() {
    if (firstInMemory() == firstCheckpoint_)
        inMemory_.erase(inMemory_.begin());
    const Mark first = marks_[++firstCheckpoint_];
    firstWorld_ = worldAfter(first.inputCount);
    for (std::size_t number = inputs_.begin(); number < first.inputCount; ++number)
        inputBytes_ -= inputs_[number].world->ownBytes();
    inputs_.trimBefore(first.inputCount);
    events_.trimBefore(first.eventCount);
    bins_.trimBefore(binsEndingBy(first.time));
    reels_.trimBefore(first.time);
    marks_.trimBefore(firstCheckpoint_);
    shelves_.keep(firstCheckpoint_, firstInMemory());
}

void Record::rewindTo(std::size_t checkpoint) {
    const Mark last = marks_[checkpoint];
    if (checkpoint >= firstInMemory())
        inMemory_.resize(checkpoint - firstInMemory() + 1);
    else
        inMemory_ = {this->checkpoint(checkpoint)};
    marks_.truncate(checkpoint + 1);
    shelves_.keep(firstCheckpoint_, firstInMemory());
    for (std::size_t number = last.inputCount; number < inputs_.end(); ++number)
        inputBytes_ -= inputs_[number].world->ownBytes();
    inputs_.truncate(last.inputCount);
    events_.truncate(last.eventCount);
    bins_.truncate(binsEndingBy(last.time));
    reels_.truncate(last.time);
    end_ = last.time;
    hash_ = last.hash;
}

std::size_t Record::binsEndingBy(Time time) const {
    return static_cast<std::size_t>((std::max(time, runStart_) - floorTo(runStart_, kBinLength)) /
                                    kBinLength);
}

} // namespace workaday
