#include "scenario/reference.h"

#include "scenario/reader.h"

#include <fmt/core.h>

#include <algorithm>

namespace workaday {
namespace {

constexpr std::string_view kOpening = R"(# Parameters

Every key of a [scenario](scenarios.md). `workaday-cli parameters` writes this page from their declaration.

A *live* change keeps the clock and the people, a *restart* begins a new run, and one that is *drawn* changes
no outcome. Under a `NAME`, the default is that of a newly added entry; [the model](model.md) has `town`'s.
)";

std::string_view wordFor(Applies applies) {
    return applies == Applies::Restart ? "restart" : applies == Applies::Live ? "live" : "drawn";
}

} // namespace

std::string referencePage() {
    Scenario sample;
    for (const Collection& collection : collections())
        collection.add(sample, "NAME");

    std::vector<std::pair<std::string, std::string>> sections;
    for (const Key& key : keysOf(sample)) {
        const Parameter& parameter = parameterOf(key);
        const std::ptrdiff_t headed = std::ssize(key) - (parameter.hasColumns() ? 2 : 1);
        const std::string heading =
            key.size() == 1 ? "At the top of the file"
                            : fmt::format("[{}]", formatKey(Key(key.begin(), key.begin() + headed)));
        auto section = std::ranges::find(sections, heading, &decltype(sections)::value_type::first);
        if (section == sections.end())
            section = sections.emplace(section, heading, "");
        section->second += fmt::format(
            "| `{}` | `{}` | {} | {} | {} |\n", formatKey({key.begin() + headed, key.end()}),
            formatValue(defaultAt(key)), parameter.expectation(), wordFor(parameter.applies), parameter.help);
    }
    std::string page(kOpening);
    for (const auto& [heading, rows] : sections)
        page += fmt::format("\n## {}\n\n| key | default | can be | a change is | meaning |\n"
                            "| --- | --- | --- | --- | --- |\n{}",
                            heading, rows);
    return page;
}

} // namespace workaday
