#include "ui/models/rule_listing.h"

#include "base/csv_writer.h"

#include <cmath>
#include <numeric>
#include <unordered_map>

namespace workaday {
namespace {

constexpr int kDecimals = 9;
constexpr std::size_t kRowsBetweenReports = 4096;

void report(const Progress& progress, std::size_t row, std::size_t count) {
    if (progress && row % kRowsBetweenReports == 0)
        progress(static_cast<double>(row) / static_cast<double>(count));
}

/// The words of a column in each row. Equal cells share theirs, so that each is made only once.
std::vector<QString> wordsOf(const RuleListing& listing, const rules::Rows& rows, std::size_t column,
                             const Progress& progress) {
    const bool isMessage = listing.table().endsInMessage && column + 1 == listing.columnCount();
    std::unordered_map<rules::Cell, QString> known;
    std::vector<QString> words;
    for (const rules::Row row : rows) {
        report(progress, words.size(), rows.size());
        const auto [entry, isNew] = known.try_emplace(row[column]);
        if (isNew || isMessage)
            entry->second = QString::fromStdString(listing.view->wordFor(listing.predicate, row, column));
        words.push_back(entry->second);
    }
    return words;
}

} // namespace

RuleListing::RuleListing(std::shared_ptr<const RuleView> source, rules::PredicateId id,
                         const Arrangement& arrangement, const Progress& progress)
    : view(std::move(source)), predicate(id), rows(table().columns.size()) {
    const rules::Rows all = view->rowsOf(predicate);
    std::vector<std::size_t> order(all.size());
    std::iota(order.begin(), order.end(), 0);

    if (!arrangement.filter.isEmpty()) {
        std::vector<bool> fits(all.size());
        for (std::size_t column = 0; column < columnCount(); ++column)
            for (std::size_t row = 0; const QString& word : wordsOf(*this, all, column, progress)) {
                fits[row] = fits[row] || word.contains(arrangement.filter, Qt::CaseInsensitive);
                ++row;
            }
        std::erase_if(order, [&](std::size_t row) { return !fits[row]; });
    }
    if (const auto column = static_cast<std::size_t>(arrangement.column); column < columnCount()) {
        const bool isNumber = typeOf(column) == rules::kNumber;
        const std::vector<QString> words =
            isNumber ? std::vector<QString>() : wordsOf(*this, all, column, progress);
        std::ranges::stable_sort(order, [&](std::size_t one, std::size_t other) {
            if (arrangement.order == Qt::DescendingOrder)
                std::swap(one, other);
            return isNumber ? all[one][column] < all[other][column] : words[one] < words[other];
        });
    }
    for (const std::size_t row : order)
        rows.add(all[row]);
}

void RuleListing::write(CsvWriter& csv, const Progress& progress) const {
    std::vector<std::string> headings;
    for (std::size_t column = 0; column < columnCount(); ++column) {
        headings.push_back(table().columns[column].name);
        if (isNamed(typeOf(column)))
            headings.push_back(headings.back() + "_name");
    }
    if (headings.empty())
        headings.emplace_back("holds");
    csv.header(headings);
    for (const rules::Row row : rows) {
        report(progress, csv.rowCount(), rows.size());
        for (std::size_t column = 0; column < columnCount(); ++column) {
            if (isNamed(typeOf(column)) && row[column] == rules::kNothing)
                csv.blank();
            else if (isNamed(typeOf(column)))
                csv.number(row[column], 0);
            if (typeOf(column) == rules::kNumber && std::isfinite(row[column]))
                csv.number(row[column], kDecimals);
            else
                csv.text(view->wordFor(predicate, row, column));
        }
        if (row.empty())
            csv.whole(1);
        csv.endRow();
    }
}

} // namespace workaday
