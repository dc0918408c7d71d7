#include "record/file/run_writer.h"

#include "base/staged_file.h"
#include "base/utf8_path.h"
#include "record/file/codecs.h"
#include "record/file/file_archive.h"
#include "scenario/writer.h"

namespace workaday {

void saveRun(const Record& record, const std::string& utf8Path, const Progress& progress,
             const Sequel& sequel) {
    RunWriter(record).create(record, utf8Path, &sequel, progress);
}

RunWriter::RunWriter(const Record& record)
    : checkpoint_(record.firstCheckpoint()), event_(record.firstEvent()),
      scenario_(record.markOf(checkpoint_).inputCount), binsFrom_(record.start()), reelsFrom_(binsFrom_) {}

RunWriter::RunWriter(const Record& record, const std::string& utf8Path) : RunWriter(record) {
    create(record, utf8Path, nullptr, {});
    database_ = Database::extend(utf8Path);
}

void RunWriter::catchUp(const Record& record) {
    if (event_ >= record.events().sealedEnd() && checkpoint_ > record.lastCheckpoint())
        return;
    database_->transact([&] {
        writeCheckpoints(record, {});
        writeEventsBefore(record, record.events().sealedEnd());
    });
}

void RunWriter::finish(const Record& record, const Sequel& sequel) {
    database_->transact([&] {
        writeCheckpoints(record, {});
        writeEnding(record, sequel);
    });
}

void RunWriter::create(const Record& record, const std::string& utf8Path, const Sequel* ending,
                       const Progress& progress) {
    StagedFile file(utf8Path);
    database_ = Database::create(file.stagedPath(), utf8Path);
    database_->transact([&] {
        database_->insert(kWriter, {{0}, "Workaday " WORKADAY_VERSION});
        const World& first = *record.worldAfter(scenario_);
        city_ = first.cities().site;
        population_ = first.sharedPopulation();
        database_->insert(kCity, {{0}, encodeCity(*city_, first.scenario(), false)});
        database_->insert(kPopulation, {{0}, encodePopulation(first)});
        writeCheckpoints(record, progress);
        if (ending)
            writeEnding(record, *ending);
    });
    database_.reset();
    file.commit();
    // SQLite would take the journal of a run that was killed at this path for the new file's.
    std::error_code ignored;
    std::filesystem::remove(std::filesystem::canonical(pathOf(utf8Path), ignored) += "-journal", ignored);
}

/// Everything but the checkpoints, so that a checkpoint's row says that all before it is there.
void RunWriter::writeUpTo(const Record& record, const Mark& mark) {
    for (; scenario_ <= mark.inputCount; ++scenario_) {
        const bool isFirst = checkpoint_ == record.firstCheckpoint();
        const Time time = isFirst ? mark.time : record.input(scenario_ - 1).time;
        database_->insert(kScenarios,
                          {{static_cast<std::int64_t>(scenario_), time.time_since_epoch().count()},
                           writeWholeScenario(record.worldAfter(scenario_)->scenario())});
        writeRevision(*record.worldAfter(scenario_));
    }
    writeEventsBefore(record, mark.eventCount);
    for (const Row& row : reelRowsOf(record, std::exchange(reelsFrom_, mark.time), mark.time))
        database_->insert(kSamples, row);
    if (const std::vector<Bin> bins = record.binsBetween(binsFrom_, mark.time); !bins.empty()) {
        database_->insert(kBins, {{binsFrom_.time_since_epoch().count()}, encodeBins(bins)});
        binsFrom_ = bins.back().to;
    }
}

void RunWriter::writeRevision(const World& world) {
    const auto revision = static_cast<std::int64_t>(scenario_) + 1;
    if (std::exchange(city_, world.cities().now) != world.cities().now)
        database_->insert(kCity, {{revision}, encodeCity(*city_, world.scenario(), true)});
    if (const auto former = std::exchange(population_, world.sharedPopulation()); former != population_)
        database_->insert(kPopulation, {{revision}, encodeMoves(*former, *population_)});
}

void RunWriter::writeEventsBefore(const Record& record, std::size_t end) {
    while (event_ < end) {
        const EventPage& page = record.events().pageHolding(event_);
        database_->insert(kEvents, rowOf(page));
        event_ = page.end();
    }
}

void RunWriter::writeCheckpoints(const Record& record, const Progress& progress) {
    for (; checkpoint_ <= record.lastCheckpoint(); ++checkpoint_) {
        const Mark& mark = record.markOf(checkpoint_);
        if (progress)
            progress(countOf(mark.time - record.start(), record.end() - record.start() + kSecond));
        writeUpTo(record, mark);
        database_->insert(kCheckpoints, checkpointRowOf(record, checkpoint_));
    }
}

void RunWriter::writeEnding(const Record& record, const Sequel& sequel) {
    for (std::int64_t number = 0; const PlannedInput& planned : sequel.plan)
        database_->insert(kPlan,
                          {{number++, planned.time.time_since_epoch().count()}, writeEdits(planned.edits)});
    writeUpTo(record, record.endMark());
    database_->insert(kEnding, rowOf(0, record.endMark(), writeEdits(sequel.looks)));
}

} // namespace workaday
