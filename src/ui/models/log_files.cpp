#include "ui/models/log_files.h"

#include "base/csv_file.h"
#include "base/english_only.h"
#include "exchange/cells.h"
#include "record/details.h"

namespace workaday {
namespace {

constexpr std::size_t kEventsPerReport = 4096;

} // namespace

LogFiles::LogFiles(Record record, const Moment& moment, std::shared_ptr<const Wording> wording,
                   LogModel::Filter filter)
    : record_(std::move(record)), end_(moment.eventCount()), world_(moment.sharedWorld()),
      wording_(std::move(wording)), filter_(std::move(filter)) {}

std::size_t LogFiles::saveText(const std::string& utf8Path, const Progress& progress) const {
    StagedFile file(utf8Path);
    const std::size_t count = forEachLine(progress, [&](const LogModel::Line& line) {
        // As in the panel, a line break in a name does not break the line.
        file.write(line.describe(*wording_).simplified().toStdString() + '\n');
    });
    file.commit();
    return count;
}

std::size_t LogFiles::saveCsv(const std::string& utf8Path, CsvDialect dialect,
                              const Progress& progress) const {
    CsvFile csv(utf8Path, dialect);
    std::vector<std::string> columns = eventColumns();
    columns.insert(columns.end(), {"name", "place_name", "text", "detail"});
    csv.header(columns);
    const std::size_t count = forEachLine(progress, [&](const LogModel::Line& line) {
        const auto& [event, number, cast, world] = line;
        writeEvent(csv, event, world_->scenario());
        csv.text(event.person ? wording_->nameOf(event.person, cast.person).toStdString() : std::string());
        csv.text(event.place ? world->city().titleOf(event.place) : std::string());
        csv.text(line.describe(*wording_).toStdString());
        writeDetail(csv, event, *world);
        csv.endRow();
    });
    csv.commit();
    return count;
}

std::size_t LogFiles::saveChatCsv(const std::string& utf8Path, CsvDialect dialect,
                                  const Progress& progress) const {
    CsvFile csv(utf8Path, dialect);
    csv.header({"day", "clock", "seconds", "speaker", "speaker_name", "listener", "listener_name", "words"});
    const auto writePerson = [&](PersonId person, std::uint32_t generation) {
        writeId(csv, person);
        csv.text(person ? wording_->nameOf(person, generation).toStdString() : std::string());
    };
    const std::size_t count = forEachLine(progress, [&](const LogModel::Line& line) {
        writeDayAndClock(csv, line.event.time);
        writeSeconds(csv, line.event.time);
        writePerson(line.event.person, line.cast.person);
        writePerson(otherIn(line.event), line.cast.other);
        csv.text(wordsSaid(line.event, line.cast, *wording_, *line.world).toStdString());
        csv.endRow();
    });
    csv.commit();
    return count;
}

std::size_t LogFiles::forEachLine(const Progress& progress,
                                  const std::function<void(const LogModel::Line&)>& write) const {
    const LogModel::Sieve sieve(filter_, wording_, &record_.latestWorld()->city());
    const EventLog& events = record_.events();
    Generations generations(record_.momentAt(record_.start()));
    const std::size_t first = record_.firstEvent();
    std::size_t count = 0;
    for (std::size_t index = first; index < end_; ++index) {
        if (index % kEventsPerReport == 0)
            progress(static_cast<double>(index - first) / static_cast<double>(end_ - first));
        if (events.kindOf(index) == EventKind::MovedIn && bringsNewcomer(events[index]))
            generations.moveIn(events.personOf(index));
        if (sieve.passes(record_, events.pageHolding(index), index, generations)) {
            const EnglishOnly english;
            write(LogModel::Line::of(record_, index, generations));
            ++count;
        }
    }
    progress(1);
    return count;
}

} // namespace workaday
