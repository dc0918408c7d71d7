#include "analysis/sweep/sweep_folder.h"

#include "analysis/sweep/tables.h"
#include "base/csv_file.h"
#include "base/error.h"
#include "base/phrase.h"
#include "base/utf8_path.h"
#include "scenario/reader.h"

#include <fmt/format.h>

#include <list>

namespace workaday {
namespace {

InputError holdsAnother(const std::string& folder, const std::string& reason) {
    return InputError(
        say("{}: this folder holds another experiment ({}), which would be lost; name another folder", folder,
            reason));
}

} // namespace

SweepFolder::SweepFolder(const std::string& path, const Experiment& experiment, Share share)
    : name_(path), experiment_(experiment), share_(share), folder_(path), results_(experiment.runCount()) {
    if (!pathExists(pathOf(kJournalName)))
        refuseOtherFiles(); // before it leaves a journal there
    journal_.emplace(pathOf(kJournalName));
    if (!journal_->tryToHold())
        throw InputError(
            say("{}: a sweep is running in this folder; wait for it, or name another folder", path));

    if (std::optional<Journal> former = readOwnJournal()) {
        results_ = std::move(former->results);
        journal_->append("\n"); // its last line may have been cut short
    } else {
        refuseOtherFiles();
        copyMap();
        journal_->clear();
        journal_->append(JournalLines::opening(experiment, share));
    }
    if (!pathExists(pathOf(kExperimentName))) {
        StagedFile file(pathOf(kExperimentName));
        file.write(experiment.text());
        file.commit();
    }
}

std::optional<Journal> SweepFolder::readOwnJournal() const {
    std::optional<Journal> former = readJournal(pathOf(kJournalName));
    if (!former)
        return former;
    if (const std::string difference = describeDifference(former->experiment, experiment_);
        !difference.empty())
        throw holdsAnother(name_, difference);
    if (former->share != share_)
        throw InputError(say(
            "{}: this folder holds share {} of the experiment, not {}; give each share a folder of its own",
            name_, former->share.text(), share_.text()));
    return former;
}

void SweepFolder::refuseOtherFiles() const {
    for (const SweepTable& table : sweepTables())
        if (pathExists(pathOf(table.fileName)))
            throw holdsAnother(name_, say("it has a {}", table.fileName));
    if (!pathExists(pathOf(kExperimentName)))
        return;
    std::string difference;
    try {
        difference = describeDifference(Experiment(loadScenario(pathOf(kExperimentName))), experiment_);
    } catch (const InputError&) {
        difference = say("it has a {}", kExperimentName);
    }
    if (!difference.empty())
        throw holdsAnother(name_, difference);
}

void SweepFolder::copyMap() const {
    const std::string name = experiment_.mapName();
    if (name.empty() || pathExists(pathOf(name)))
        return;
    StagedFile copy(pathOf(name));
    std::error_code problem;
    std::filesystem::copy_file(workaday::pathOf(experiment_.scenario().city.map),
                               workaday::pathOf(copy.stagedPath()),
                               std::filesystem::copy_options::overwrite_existing, problem);
    if (problem)
        throw std::runtime_error(
            say("{}: cannot be copied to {}: {}", experiment_.scenario().city.map, name_, problem.message()));
    copy.commit();
}

void SweepFolder::add(RunResult result) {
    journal_->append(lines_.of(results_.add(std::move(result))));
}

void SweepFolder::addAll(const Results& others) {
    results_.addAll(others);
}

void SweepFolder::finish() {
    StagedFile ordered(pathOf(kJournalName));
    ordered.write(JournalLines::opening(experiment_, share_));
    JournalLines lines;
    for (std::size_t run = 0; run < results_.runCount(); ++run)
        if (const RunResult* result = results_.find(run))
            ordered.write(lines.of(*result));
    ordered.close();

    std::list<CsvFile> files;
    for (const SweepTable& table : sweepTables()) {
        if (!table.appliesTo(experiment_))
            continue;
        table.write(files.emplace_back(pathOf(table.fileName), kStandardCsv), experiment_, results_);
        files.back().close();
    }
    for (CsvFile& file : files)
        file.commit();
    journal_.reset();
    ordered.commit();
}

Journal readSweepFolder(const std::string& path) {
    std::optional<Journal> journal = readJournal(fmt::format("{}/{}", path, kJournalName));
    if (!journal)
        throw InputError(pathExists(path)
                             ? say("{}: this is not a sweep's folder, since it has no {}", path, kJournalName)
                             : say("{}: there is no such folder", path));
    return std::move(*journal);
}

std::string describeDifference(const Experiment& one, const Experiment& other) {
    constexpr std::size_t kMostNamed = 4;
    std::vector<std::string> keys = one.differencesFrom(other);
    if (keys.size() > kMostNamed) {
        keys.resize(kMostNamed);
        keys.emplace_back("…");
    }
    return keys.empty() ? "" : say("it differs in {}", fmt::format("{}", fmt::join(keys, ", ")));
}

} // namespace workaday
