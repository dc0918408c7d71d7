#include "exchange/link_tables.h"

#include "base/ascii.h"
#include "base/csv_reader.h"
#include "base/phrase.h"
#include "base/text.h"
#include "base/text_file.h"

#include <algorithm>
#include <map>

namespace workaday {
namespace {

constexpr std::size_t kMostBytes = 32 << 20;
constexpr std::size_t kMostLinks = 100'000;
constexpr std::size_t kMostDemandRows = 1'000'000;
constexpr std::size_t kMostNameBytes = 200;
constexpr double kLargestNumber = 1e30;
constexpr double kLargestBeta = 50;
/// It leaves room for the first slices to overshoot, and for sums over routes and trips.
constexpr double kLongestTime = 1e200;

using NodeNumbers = std::map<std::string, std::size_t, std::less<>>;

/// A column of a table, read at the table's current row.
class Column {
public:
    Column(CsvReader& table, std::string name)
        : table_(table), name_(std::move(name)), index_(table.findColumn(name_)) {}

    std::string_view nodeName() const {
        const std::string_view text = table_.text(*index_);
        if (text.empty())
            throw error(say("is blank; name a node"));
        if (text.size() > kMostNameBytes)
            throw error(say("{} is longer than the limit of {} bytes", quotedCell(text), kMostNameBytes));
        return text;
    }

    double amount(std::optional<double> ifBlank = {}, double most = kLargestNumber) const {
        const double value = filledIn(ifBlank);
        if (value < 0 || value > most)
            throw error(say("cannot be {}; use a number from 0 to {}", table_.text(*index_), most));
        return value;
    }

    double capacity() const {
        if (filledIn({}) <= 0)
            throw error(say("cannot be {}; use a number above 0, or remove the row to close the link",
                            table_.text(*index_)));
        return amount();
    }

    InputError error(const std::string& problem) const { return table_.errorInRow(name_ + ": " + problem); }

private:
    double filledIn(std::optional<double> ifBlank) const {
        const std::optional<double> value = index_ ? table_.number(*index_) : std::nullopt;
        if (!value && !ifBlank)
            throw error(say("is blank; write a number"));
        return value ? *value : *ifBlank;
    }

    CsvReader& table_;
    std::string name_;
    std::optional<std::size_t> index_;
};

/// Finds nodes by their exact names, or else in any letter case if that leaves no doubt.
class NodeFinder {
public:
    NodeFinder(const std::vector<std::string>& names, const std::string& linksPath)
        : names_(names), linksPath_(linksPath) {
        for (std::size_t node = 0; node < names.size(); ++node) {
            exact_[names[node]] = node;
            folded_.emplace(foldedCase(names[node]), node);
        }
    }

    std::size_t nodeIn(const Column& column) const {
        const std::string_view name = column.nodeName();
        if (const auto found = exact_.find(name); found != exact_.end())
            return found->second;
        if (const std::string folded = foldedCase(name); folded_.count(folded) == 1)
            return folded_.find(folded)->second;
        throw column.error(say("unknown node {}; {}", quotedCell(name), adviceOn(name)));
    }

    /// Two names that differ only in letter case.
    std::optional<std::pair<std::size_t, std::size_t>> lookalikes() const {
        const auto first =
            std::ranges::adjacent_find(folded_, {}, [](const auto& entry) { return entry.first; });
        if (first == folded_.end())
            return std::nullopt;
        return std::pair(first->second, std::next(first)->second);
    }

private:
    std::string adviceOn(std::string_view name) const {
        // Any short name is near to another.
        if (const std::string nearest = name.size() < 4 ? "" : nearestWord(name, names_); !nearest.empty())
            return say("did you mean {}?", nearest);
        if (std::ranges::any_of(name, [](char byte) { return (byte & 0x80) != 0; }))
            return say(
                "if {} seems to have it, its letters are encoded differently: save both files as UTF-8, and copy the name from there",
                linksPath_);
        return say("no link of {} begins or ends there", linksPath_);
    }

    const std::vector<std::string>& names_;
    const std::string& linksPath_;
    NodeNumbers exact_;
    std::multimap<std::string, std::size_t> folded_;
};

} // namespace

LinkTables::LinkTables(std::string linksPath, std::string demandPath)
    : linksPath_(std::move(linksPath)), demandPath_(std::move(demandPath)) {
    readLinks();
    readDemand();
    refuseOverflow();
    warnOfLooseEnd();
}

void LinkTables::readLinks() {
    CsvReader table(linksPath_, readTextFile(linksPath_, kMostBytes),
                    {"from", "to", "free_time", "capacity"});
    for (const std::string optional : {"alpha", "beta"})
        if (const std::string near = nearestWord(optional, table.columnNames());
            !near.empty() && !table.findColumn(optional))
            warnings_.push_back(say("{}:{}: the column {} is not read; did you mean {}?", linksPath_,
                                    table.line(), quotedCell(near), optional));

    NodeNumbers numbers;
    const auto nodeIn = [&](const Column& column) {
        const auto [entry, isNew] = numbers.emplace(column.nodeName(), numbers.size());
        if (isNew)
            nodeNames_.push_back(entry->first);
        return entry->second;
    };
    const Column from(table, "from"), to(table, "to"), freeTime(table, "free_time");
    const Column capacity(table, "capacity"), alpha(table, "alpha"), beta(table, "beta");
    while (table.nextRow()) {
        if (network_.links.size() == kMostLinks)
            throw table.errorInRow(say("there are more links than the limit of {}", kMostLinks));
        network_.ends.push_back({nodeIn(from), nodeIn(to)});
        network_.links.push_back({.freeTime = freeTime.amount(),
                                  .capacity = capacity.capacity(),
                                  .alpha = alpha.amount(FlowLink().alpha),
                                  .beta = beta.amount(FlowLink().beta, kLargestBeta)});
        linkLines_.push_back(table.line());
    }
    if (network_.links.empty())
        throw InputError(say("{}: there are no rows below the header", linksPath_));
    network_.nodeCount = nodeNames_.size();
}

void LinkTables::readDemand() {
    const NodeFinder nodes(nodeNames_, linksPath_);
    if (const auto pair = nodes.lookalikes())
        warnings_.push_back(say("{}: {} and {} are taken as two nodes", linksPath_,
                                quotedCell(nodeNames_[pair->first]), quotedCell(nodeNames_[pair->second])));

    CsvReader table(demandPath_, readTextFile(demandPath_, kMostBytes), {"origin", "destination", "trips"});
    const Column origin(table, "origin"), destination(table, "destination"), trips(table, "trips");
    while (table.nextRow()) {
        if (demand_.size() == kMostDemandRows)
            throw table.errorInRow(say("there are more rows than the limit of {}", kMostDemandRows));
        demand_.push_back({nodes.nodeIn(origin), nodes.nodeIn(destination), trips.amount()});
        demandLines_.push_back(table.line());
        trips_ += demand_.back().trips;
    }
    if (demand_.empty())
        throw InputError(say("{}: there are no rows below the header", demandPath_));
}

void LinkTables::refuseOverflow() const {
    for (std::size_t link = 0; link < network_.links.size(); ++link)
        if (!(network_.links[link].timeAt(trips_) < kLongestTime))
            throw errorAtLine(
                linksPath_, linkLines_[link],
                say("with all {} trips on it, the link's time would be too large to work with; raise its capacity or lower beta",
                    trips_));
}

/// A misspelt name among the links makes a node of its own, and silently takes its link out of use.
void LinkTables::warnOfLooseEnd() {
    std::vector<std::size_t> mentions(network_.nodeCount);
    for (const auto [from, to] : network_.ends) {
        ++mentions[from];
        ++mentions[to];
    }
    for (const Demand& pair : demand_) {
        ++mentions[pair.origin];
        ++mentions[pair.destination];
    }
    for (std::size_t link = 0; link < network_.ends.size(); ++link) {
        const auto [from, to] = network_.ends[link];
        if (const std::size_t node = mentions[from] == 1 ? from : to; mentions[node] == 1) {
            warnings_.push_back(
                say("{}:{}: no other row of either file names {}, so no trip can use this link", linksPath_,
                    linkLines_[link], quotedCell(nodeNames_[node])));
            return;
        }
    }
}

void LinkTables::refuseWithoutRoute(const std::vector<std::pair<std::size_t, std::size_t>>& pairs) const {
    for (std::size_t row = 0; row < demand_.size(); ++row) {
        const auto [origin, destination, trips] = demand_[row];
        if (trips == 0 || !std::ranges::binary_search(pairs, std::pair(origin, destination)))
            continue;
        const std::string others = pairs.size() > 1 ? say(" ({} pairs have none)", pairs.size()) : "";
        throw errorAtLine(demandPath_, demandLines_[row],
                          say("there is no route from {} to {}{}; each link of {} is one way",
                              quotedCell(nodeNames_[origin]), quotedCell(nodeNames_[destination]), others,
                              linksPath_));
    }
}

void LinkTables::writeFlows(const Assignment& assignment, CsvWriter& table) const {
    table.header({"from", "to", "flow", "time"});
    for (std::size_t link = 0; link < network_.links.size(); ++link) {
        table.text(nodeNames_[network_.ends[link].from]).text(nodeNames_[network_.ends[link].to]);
        table.number(assignment.flows[link], 6).number(assignment.times[link], 6).endRow();
    }
}

} // namespace workaday
