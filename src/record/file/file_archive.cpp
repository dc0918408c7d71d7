#include "record/file/file_archive.h"

#include "base/error.h"
#include "base/phrase.h"
#include "record/file/bytes.h"
#include "record/file/codecs.h"
#include "record/file/road_codecs.h"
#include "record/record.h"

namespace workaday {
namespace {

/// About 30 MiB, which holds the three days of 10,000 people that the inspector goes over again and again.
constexpr std::size_t kPagesKept = 96;
constexpr std::size_t kCheckpointsKept = 3;
constexpr std::size_t kReelsKept = 8;

/// Its checksums held when it was opened.
template <typename Load>
auto loadFrom(const Database& database, Load load) {
    try {
        return load();
    } catch (const Damage& damage) {
        throw InputError(say("{} is damaged, or has been changed since it was opened ({})", database.name(),
                             std::string(damage.what())));
    }
}

template <typename Item, typename Fits, typename Load>
const Item& recall(std::deque<Item>& kept, std::size_t most, Fits fits, const Database& database, Load load) {
    if (const auto found = std::ranges::find_if(kept, fits); found != kept.end()) {
        std::rotate(kept.begin(), found, found + 1);
    } else {
        kept.push_front(loadFrom(database, load));
        kept.resize(std::min(kept.size(), most));
    }
    return kept.front();
}

} // namespace

Row rowOf(const EventPage& page) {
    return {{static_cast<std::int64_t>(page.first()), static_cast<std::int64_t>(page.size())},
            encodeEvents(page)};
}

Row rowOf(std::size_t number, const Mark& mark, std::string data) {
    return {{static_cast<std::int64_t>(number), mark.time.time_since_epoch().count(),
             static_cast<std::int64_t>(mark.eventCount), static_cast<std::int64_t>(mark.inputCount),
             static_cast<std::int64_t>(mark.hash)},
            std::move(data)};
}

Row checkpointRowOf(const Record& record, std::size_t number) {
    const Mark& mark = record.markOf(number);
    return rowOf(number, mark, encodeCheckpoint(*record.checkpoint(number), mark.time));
}

std::vector<Row> reelRowsOf(const Record& record, Time from, Time to) {
    std::vector<Row> rows;
    for (Time start = from; start < to && record.latestWorld()->roadMap(); start += kReelLength)
        if (const std::shared_ptr<const Reel> reel = record.reelAt(start))
            rows.push_back({{start.time_since_epoch().count()}, encodeReel(*reel, start)});
    return rows;
}

Mark markOf(const Row& row) {
    const Time time(Duration(row.numbers[1]));
    ByteReader::expect(time >= Time() && time <= startOfDay(kMostDays + 1) && row.numbers[2] >= 0 &&
                       row.numbers[3] >= 0);
    return {time, static_cast<std::size_t>(row.numbers[2]), static_cast<std::size_t>(row.numbers[3]),
            static_cast<std::uint64_t>(row.numbers[4])};
}

std::shared_ptr<const EventPage> FileArchive::pageHolding(std::size_t event) const {
    const std::lock_guard lock(mutex_);
    const auto load = [&] {
        const auto next = std::ranges::upper_bound(pageStarts_, static_cast<std::int64_t>(event));
        ByteReader::expect(next != pageStarts_.begin());
        const Row row = database_.rowAt(kEvents, *std::prev(next));
        auto page = std::make_shared<const EventPage>(
            decodeEvents(row.data, static_cast<std::size_t>(row.numbers[0]),
                         static_cast<std::size_t>(row.numbers[1]), worlds_));
        ByteReader::expect(page->holds(event));
        return page;
    };
    return recall(pages_, kPagesKept, [&](const auto& page) { return page->holds(event); }, database_, load);
}

std::shared_ptr<const Checkpoint> FileArchive::checkpoint(std::size_t number,
                                                          const std::shared_ptr<const World>& world) const {
    const std::lock_guard lock(mutex_);
    const auto load = [&] {
        const Row row = database_.rowAt(kCheckpoints, static_cast<std::int64_t>(number));
        return std::pair(
            number, std::make_shared<const Checkpoint>(decodeCheckpoint(row.data, markOf(row).time, world)));
    };
    return recall(
               checkpoints_, kCheckpointsKept, [&](const auto& kept) { return kept.first == number; },
               database_, load)
        .second;
}

std::shared_ptr<const Reel> FileArchive::reelFrom(Time start) const {
    const std::lock_guard lock(mutex_);
    const auto load = [&] {
        const std::int64_t key = start.time_since_epoch().count();
        return std::pair(start, std::ranges::binary_search(reelStarts_, key)
                                    ? std::make_shared<const Reel>(
                                          decodeReel(database_.rowAt(kSamples, key).data, start, worlds_))
                                    : nullptr);
    };
    return recall(
               reels_, kReelsKept, [&](const auto& kept) { return kept.first == start; }, database_, load)
        .second;
}

void FileArchive::store(const Record& record, std::size_t checkpoint) {
    // Encoded first, so that readers wait only for the writing.
    std::vector<std::pair<const Table*, Row>> rows{{&kCheckpoints, checkpointRowOf(record, checkpoint)}};
    for (std::size_t event = record.markOf(checkpoint).eventCount;
         event < record.markOf(checkpoint + 1).eventCount;) {
        const EventPage& page = record.events().pageHolding(event);
        rows.emplace_back(&kEvents, rowOf(page));
        event = page.end();
    }
    for (Row& row : reelRowsOf(record, record.markOf(checkpoint).time, record.markOf(checkpoint + 1).time))
        rows.emplace_back(&kSamples, std::move(row));
    const std::lock_guard lock(mutex_);
    for (std::size_t input = record.markOf(checkpoint).inputCount;
         input < record.markOf(checkpoint + 1).inputCount; ++input)
        worlds_.add(record.input(input));
    database_.transact([&] {
        for (const auto& [table, row] : rows) {
            database_.insert(*table, row);
            storedBytes_ += row.data.size();
            if (table == &kEvents)
                pageStarts_.push_back(row.numbers[0]);
            else if (table == &kSamples)
                reelStarts_.push_back(row.numbers[0]);
        }
    });
}

} // namespace workaday
