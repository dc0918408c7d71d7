// The rows of one predicate at one tick, filtered and sorted. Any thread can make and read one.
#pragma once

#include "analysis/rules/rule_view.h"
#include "base/progress.h"

#include <QString>

namespace workaday {

class CsvWriter;

struct RuleListing {
    struct Arrangement {
        /// Part of the words of any cell.
        QString filter;
        /// −1 keeps the order of the rows' numbers, which also settles ties.
        int column = -1;
        Qt::SortOrder order = Qt::AscendingOrder;
    };

    RuleListing(std::shared_ptr<const RuleView> source, rules::PredicateId id, const Arrangement& arrangement,
                const Progress& progress = {});

    const rules::Predicate& table() const { return view->program().predicates[predicate]; }
    std::size_t columnCount() const { return view->wordsIn(predicate); }
    rules::TypeId typeOf(std::size_t column) const { return table().columns[column].type; }
    /// A person or a place takes two columns: the number, and then the name.
    void write(CsvWriter& csv, const Progress& progress = {}) const;

    std::shared_ptr<const RuleView> view;
    rules::PredicateId predicate;
    rules::Rows rows;
};

} // namespace workaday
