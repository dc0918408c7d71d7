#include "sim/inheritance.h"

namespace workaday {
namespace {

using Lines = std::vector<std::string>;

const Key kCityEdits{"city", "edits"};

/// One of `lines` goes for each of `taken`.
Lines without(Lines lines, const Lines& taken) {
    for (const std::string& line : taken)
        if (const auto found = std::ranges::find(lines, line); found != lines.end())
            lines.erase(found);
    return lines;
}

/// What both have made of a common list.
Lines merged(const Lines& common, const Lines& own, const Lines& planned) {
    Lines lines = without(own, without(common, planned));
    const Lines added = without(without(planned, common), without(own, common));
    lines.insert(lines.end(), added.begin(), added.end());
    return lines;
}

} // namespace

void takeOver(Plan& plan, const std::vector<Edit>& edits, const Scenario& former) {
    Scenario own = former;
    for (const Edit& edit : edits) {
        if (edit.key == kCityEdits)
            applyEdit(own, edit);
        else
            overrule(plan, {edit});
    }
    for (PlannedInput& input : plan)
        input.edits = rebased(std::move(input.edits), former, own);
}

std::vector<Edit> rebased(std::vector<Edit> edits, const Scenario& meantFor, const Scenario& actual) {
    for (Edit& edit : edits)
        if (edit.key == kCityEdits && meantFor.cityEdits != actual.cityEdits)
            edit.value = merged(formatCityEdits(meantFor.cityEdits), formatCityEdits(actual.cityEdits),
                                std::get<Lines>(edit.value));
    return edits;
}

} // namespace workaday
