#include "record/file/run_reader.h"

#include "base/error.h"
#include "base/phrase.h"
#include "base/utf8_path.h"
#include "record/file/bytes.h"
#include "record/file/codecs.h"
#include "record/file/file_archive.h"
#include "scenario/edit.h"
#include "scenario/reader.h"
#include "scenario/statements.h"

namespace workaday {
namespace {

/// Goes from mark to mark, and counts one as reached only when all that comes before it is whole.
class FileWalk {
public:
    FileWalk(const std::string& path, const Progress& progress, const Admission& admit)
        : path_(path), database_(Database::read(path)), progress_(progress) {
        std::error_code ignored;
        fileBytes_ = static_cast<double>(std::filesystem::file_size(pathOf(path), ignored));
        const Row first = next(kCheckpoints, -1);
        found_.firstCheckpoint = static_cast<std::size_t>(first.numbers[0]);
        found_.marks = {found_.end = markOf(first)};

        Scenario scenario = scenarioIn(exactly(kScenarios, found_.end.inputCount));
        if (admit)
            admit(scenario);
        const auto site = std::make_shared<const City>(decodeCity(exactly(kCity, 0).data, scenario, nullptr));
        Cities cities{site, cityAfter(found_.end.inputCount, site, scenario)};
        checkRevision(*cities.now, *site, scenario);
        Population population = decodePopulation(exactly(kPopulation, 0).data, scenario, *cities.now);
        found_.world =
            std::make_shared<const World>(std::move(scenario), std::move(cities), std::move(population));
        ByteReader::expect(found_.end.time >= found_.world->start());
    }

    /// False if the run's writer never finished it.
    bool reachEnd() {
        while (const std::optional<Row> row = database_.rowAfter(kCheckpoints, lastNumber())) {
            ByteReader::expect(row->numbers[0] == lastNumber() + 1);
            count(*row);
            reach(markOf(*row));
            found_.marks.push_back(found_.end);
        }
        const std::optional<Row> ending = database_.rowAfter(kEnding, -1);
        if (!ending)
            return false;
        reach(markOf(*ending));
        sequel_.looks = editsIn(*ending, Applies::Drawing);
        while (const std::optional<Row> row = database_.rowAfter(kPlan, std::ssize(sequel_.plan) - 1))
            sequel_.plan.push_back({Time(Duration(row->numbers[1])), editsIn(*row, Applies::Live)});
        return true;
    }

    const Sequel& sequel() const { return sequel_; }

    Record takeRecord() {
        Chronology worlds(found_.world);
        for (const Input& input : found_.inputs)
            worlds.add(input);
        found_.archive = std::make_shared<const FileArchive>(std::move(database_), std::move(worlds),
                                                             std::move(pageStarts_), std::move(reelStarts_));
        return Record(found_);
    }

private:
    std::int64_t lastNumber() const {
        return static_cast<std::int64_t>(found_.firstCheckpoint + found_.marks.size()) - 1;
    }

    void count(const Row& row) {
        bytesRead_ += static_cast<double>(row.data.size());
        if (progress_)
            progress_(std::min(1.0, bytesRead_ / fileBytes_));
    }

    Row next(const Table& table, std::int64_t after) {
        std::optional<Row> row = database_.rowAfter(table, after);
        if (!row)
            throw Damage(say("a row of its table \"{}\" is missing", table.name));
        count(*row);
        return std::move(*row);
    }

    Row exactly(const Table& table, std::size_t key) {
        Row row = database_.rowAt(table, static_cast<std::int64_t>(key));
        count(row);
        return row;
    }

    Scenario scenarioIn(const Row& row) const { return readScenario(row.data, path_); }

    std::shared_ptr<const City> cityAfter(std::size_t inputs, const std::shared_ptr<const City>& former,
                                          const Scenario& scenario) {
        const std::optional<Row> row = database_.rowIfAt(kCity, static_cast<std::int64_t>(inputs) + 1);
        if (!row)
            return former;
        count(*row);
        return std::make_shared<const City>(decodeCity(row->data, scenario, former.get()));
    }

    std::shared_ptr<const World> worldAfter(std::size_t inputs, const World& former, Scenario scenario) {
        const std::shared_ptr<const City> city = cityAfter(inputs, former.cities().now, scenario);
        checkRevision(*city, former.city(), scenario);
        const std::optional<Row> moves =
            database_.rowIfAt(kPopulation, static_cast<std::int64_t>(inputs) + 1);
        return std::make_shared<const World>(
            former, std::move(scenario), city,
            moves ? std::make_shared<const Population>(decodeMoves(moves->data, former.population(), *city))
                  : former.sharedPopulation());
    }

    std::vector<Edit> editsIn(const Row& row, Applies most) const {
        const Scenario& latest =
            (found_.inputs.empty() ? found_.world : found_.inputs.back().world)->scenario();
        std::vector<Edit> edits;
        for (const Statement& statement : statementsOfToml(row.data, path_))
            if (statement.value)
                edits.emplace_back(statement.key, *statement.value);
        Scenario tried = latest;
        applyEdits(tried, edits);
        ByteReader::expect(impactOfChange(latest, tried) <= most);
        return edits;
    }

    /// Changes nothing unless it succeeds.
    void reach(const Mark& mark) {
        const Mark& from = found_.end;
        ByteReader::expect(mark.time >= from.time && mark.inputCount >= from.inputCount);
        std::size_t event = from.eventCount;
        while (event < mark.eventCount) {
            const std::int64_t count = exactly(kEvents, event).numbers[1];
            ByteReader::expect(count > 0);
            pageStarts_.push_back(static_cast<std::int64_t>(event));
            event += static_cast<std::size_t>(count);
        }
        ByteReader::expect(event == mark.eventCount);
        if (found_.world->roadMap())
            findReelsUpTo(mark.time);

        const std::vector<Bin> bins = binsUpTo(mark.time);
        const std::vector<Input> inputs = inputsUpTo(mark);
        found_.bins.insert(found_.bins.end(), bins.begin(), bins.end());
        found_.inputs.insert(found_.inputs.end(), inputs.begin(), inputs.end());
        found_.end = mark;
    }

    void findReelsUpTo(Time time) {
        for (Time start = found_.end.time; start < time; start += kReelLength) {
            if (const std::optional<Row> row =
                    database_.rowIfAt(kSamples, start.time_since_epoch().count())) {
                count(*row);
                reelStarts_.push_back(row->numbers[0]);
            }
        }
    }

    std::vector<Bin> binsUpTo(Time time) {
        Time reached = found_.end.time;
        if (floorTo(time, kBinLength) <= reached)
            return {};
        std::vector<Bin> bins =
            decodeBins(exactly(kBins, static_cast<std::size_t>(reached.time_since_epoch().count())).data);
        for (const Bin& bin : bins) {
            ByteReader::expect(bin.from == reached && bin.to == floorTo(reached, kBinLength) + kBinLength);
            reached = bin.to;
        }
        ByteReader::expect(reached == floorTo(time, kBinLength));
        return bins;
    }

    std::vector<Input> inputsUpTo(const Mark& mark) {
        std::vector<Input> inputs;
        Input last = found_.inputs.empty() ? Input{found_.end.time, found_.world} : found_.inputs.back();
        for (std::size_t number = found_.end.inputCount + 1; number <= mark.inputCount; ++number) {
            const Row row = exactly(kScenarios, number);
            const Time time(Duration(row.numbers[1]));
            Scenario scenario = scenarioIn(row);
            ByteReader::expect(time >= last.time && time >= found_.end.time && time <= mark.time &&
                               last.world->canFollow(scenario));
            last = inputs.emplace_back(time, worldAfter(number, *last.world, std::move(scenario)));
        }
        return inputs;
    }

    const std::string& path_;
    Database database_;
    const Progress& progress_;
    double fileBytes_ = 0;
    double bytesRead_ = 0;
    Record::Archived found_;
    Sequel sequel_;
    std::vector<std::int64_t> pageStarts_;
    std::vector<std::int64_t> reelStarts_;
};

} // namespace

Scenario OpenedRun::scenario() const {
    Scenario shown = record.latestWorld()->scenario();
    for (const Edit& edit : sequel.looks)
        applyEdit(shown, edit);
    return shown;
}

OpenedRun openRun(const std::string& utf8Path, const Progress& progress, const Admission& admit) {
    try {
        FileWalk walk(utf8Path, progress, admit);
        bool isFinished = false;
        std::optional<std::string> damage;
        try {
            isFinished = walk.reachEnd();
        } catch (const Damage& error) {
            damage = error.what();
        }
        OpenedRun opened{walk.takeRecord(), {}, walk.sequel()};
        const std::string end = formatTime(opened.record.end());
        if (damage)
            opened.shortfall = say(
                "{} is damaged or cut short ({}). It is whole up to \"{}\", and has been opened that far.",
                utf8Path, *damage, end);
        else if (!isFinished)
            opened.shortfall =
                say("{} was not written to its end. It has been opened up to its last checkpoint, \"{}\".",
                    utf8Path, end);
        return opened;
    } catch (const Damage& error) {
        throw InputError(
            say("{}: this run is damaged or cut short from its very start, and cannot be opened ({})",
                utf8Path, std::string(error.what())));
    }
}

bool isRunFile(const std::string& utf8Path) {
    return utf8Path.ends_with(kRunSuffix) || Database::looksLikeOne(utf8Path);
}

Time readTimeIn(std::string_view option, std::string_view text, Time first, Time last) {
    const std::string range = say("use a time from \"{}\" to \"{}\"", formatTime(first), formatTime(last));
    Time time;
    try {
        time = parseTime(text);
    } catch (const InputError&) {
        throw InputError(say("{}: \"{}\" is not a time as \"DAY HH:MM\"; {}", option, text, range));
    }
    if (time < first || time > last)
        throw InputError(say("{}: \"{}\" is out of range; {}", option, text, range));
    return time;
}

} // namespace workaday
