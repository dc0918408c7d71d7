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
    Share share;
    std::size_t doneCount = 0;
};

/// The shares of one experiment, cut the same way.
struct Family {
    std::uint64_t fingerprint = 0;
    /// That of the first, with the results of them all.
    Journal joined;
    std::vector<Part> parts;
};

void takeIn(const std::string& folder, std::vector<Family>& families) {
    Journal journal = readSweepFolder(folder);
    const Part part{folder, journal.share, journal.results.doneCount()};
    const std::uint64_t fingerprint = journal.experiment.fingerprint();
    const auto kin = std::ranges::find_if(families, [&](const Family& family) {
        return family.fingerprint == fingerprint && family.joined.share.count == part.share.count;
    });
    if (kin == families.end()) {
        families.push_back({fingerprint, std::move(journal), {part}});
        return;
    }
    kin->joined.results.addAll(journal.results);
    kin->parts.push_back(part);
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

void findStrays(const Family& other, const Family& largest, std::vector<std::string>& faults) {
    const std::string& reference = largest.parts.front().folder;
    const std::string difference = describeDifference(other.joined.experiment, largest.joined.experiment);
    for (const Part& part : other.parts)
        faults.push_back(difference.empty() ? say("{}: share {} is not one of {}, as {} is", part.folder,
                                                  part.share.text(), largest.joined.share.count, reference)
                                            : say("{}: share {} is from another experiment than {}: {}",
                                                  part.folder, part.share.text(), reference, difference));
}

void findGaps(const Family& family, std::vector<std::string>& faults) {
    std::map<std::size_t, std::string> found;
    for (const auto& [folder, share, doneCount] : family.parts) {
        const std::size_t runs =
            (family.joined.results.runCount() + share.count - share.number) / share.count;
        if (const auto [first, isNew] = found.emplace(share.number, folder); !isNew)
            faults.push_back(
                say("{}: share {} is doubled, since {} has it too", folder, share.text(), first->second));
        else if (doneCount < runs)
            faults.push_back(say("{}: share {} is unfinished, with {} of its {} runs; run it again to go on",
                                 folder, share.text(), doneCount, runs));
    }
    if (found.size() < family.joined.share.count)
        faults.push_back(describeMissing(found, family.joined.share.count));
}

} // namespace

Journal mergeShares(const std::vector<std::string>& folders, const std::string& outFolder) {
    std::vector<Family> families;
    std::vector<std::string> faults;
    for (const std::string& folder : folders) {
        try {
            takeIn(folder, families);
        } catch (const InputError& error) {
            faults.emplace_back(error.what());
        }
    }
    const auto largest =
        std::ranges::max_element(families, {}, [](const Family& family) { return family.parts.size(); });
    for (const Family& family : families)
        if (&family != &*largest)
            findStrays(family, *largest, faults);
    if (!families.empty())
        findGaps(*largest, faults);
    if (!faults.empty() || families.empty())
        throw InputError(say("nothing was merged:\n  {}", fmt::format("{}", fmt::join(faults, "\n  "))));

    const Experiment& experiment = largest->joined.experiment;
    SweepFolder whole(outFolder, experiment);
    whole.addAll(largest->joined.results);
    whole.finish();
    return {experiment, {}, whole.results()};
}

} // namespace workaday
