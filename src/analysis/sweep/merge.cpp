// Joins the shares of a sweep.
#include "analysis/sweep/shares.h"
#include "analysis/sweep/sweep_folder.h"
#include "base/error.h"
#include "base/phrase.h"

#include <fmt/format.h>

#include <map>

namespace workaday {
namespace {

struct Part {
    std::string folder;
    Journal journal;
    /// Equal for those that belong together.
    std::pair<std::uint64_t, std::size_t> family{journal.experiment.fingerprint(), journal.share.count};
};

/// The first of those that most others agree with, so that it is the stray one that gets named.
const Part& referenceAmong(const std::vector<Part>& parts) {
    std::map<std::pair<std::uint64_t, std::size_t>, int> sizes;
    for (const Part& part : parts)
        ++sizes[part.family];
    return *std::ranges::max_element(parts, {}, [&](const Part& part) { return sizes[part.family]; });
}

std::string describeMissing(const std::map<std::size_t, std::string>& found, std::size_t count) {
    constexpr std::size_t kMostNamed = 50;
    std::vector<std::string> missing;
    for (std::size_t number = 1; number <= count && missing.size() <= kMostNamed; ++number)
        if (!found.contains(number))
            missing.push_back(missing.size() < kMostNamed ? Share{number, count}.text() : "…");
    return missing.size() == 1 ? say("share {} is missing", missing.front())
                               : say("shares {} are missing", fmt::format("{}", fmt::join(missing, ", ")));
}

void findFaults(const std::vector<Part>& parts, std::vector<std::string>& faults) {
    const Part& reference = referenceAmong(parts);
    const std::size_t count = reference.journal.share.count;
    std::map<std::size_t, std::string> found;
    for (const auto& [folder, journal, family] : parts) {
        const Share share = journal.share;
        const std::size_t runs = (journal.results.runCount() + share.count - share.number) / share.count;
        if (family.first != reference.family.first)
            faults.push_back(say("{}: share {} is from another experiment than {}: {}", folder, share.text(),
                                 reference.folder,
                                 describeDifference(journal.experiment, reference.journal.experiment)));
        else if (share.count != count)
            faults.push_back(say("{}: share {} is not one of {}, as {} is", folder, share.text(), count,
                                 reference.folder));
        else if (const auto [first, isNew] = found.emplace(share.number, folder); !isNew)
            faults.push_back(
                say("{}: share {} is doubled, since {} has it too", folder, share.text(), first->second));
        else if (journal.results.doneCount() < runs)
            faults.push_back(say("{}: share {} is unfinished, with {} of its {} runs; run it again to go on",
                                 folder, share.text(), journal.results.doneCount(), runs));
    }
    if (found.size() < count)
        faults.push_back(describeMissing(found, count));
}

} // namespace

Journal mergeShares(const std::vector<std::string>& folders, const std::string& outFolder) {
    std::vector<Part> parts;
    std::vector<std::string> faults;
    for (const std::string& folder : folders) {
        try {
            parts.push_back({folder, readSweepFolder(folder)});
        } catch (const InputError& error) {
            faults.emplace_back(error.what());
        }
    }
    if (!parts.empty())
        findFaults(parts, faults);
    if (!faults.empty() || parts.empty())
        throw InputError(say("nothing was merged:\n  {}", fmt::format("{}", fmt::join(faults, "\n  "))));

    const Experiment& experiment = parts.front().journal.experiment;
    SweepFolder whole(outFolder, experiment);
    for (const Part& part : parts)
        whole.addAll(part.journal.results);
    whole.finish();
    return {experiment, {}, whole.results()};
}

} // namespace workaday
