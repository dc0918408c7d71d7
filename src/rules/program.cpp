#include "rules/program.h"

#include "base/phrase.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace workaday::rules {

Mask Predicate::keyMask() const {
    Mask mask = 0;
    for (std::size_t column = 0; column < columns.size(); ++column)
        mask |= columns[column].isKey ? maskOf(column) : 0;
    return mask;
}

PredicateId Program::find(std::string_view name) const {
    for (const PredicateId id : predicates.ids())
        if (predicates[id].name == name)
            return id;
    return {};
}

std::string Program::spell(TypeId type, Cell cell) const {
    const std::vector<std::string>& words = vocabulary.types[type].words;
    if (const auto text = textIndexes.find(cell); type == kText && text != textIndexes.end())
        return '"' + texts[text->second] + '"';
    if (type != kText && cell >= 0 && cell < static_cast<Cell>(words.size()))
        return words[static_cast<std::size_t>(cell)];
    return cell == std::floor(cell) ? fmt::format("{}", cell) : fmt::format("{:.6g}", cell);
}

std::string Program::spell(PredicateId predicate, Row row) const {
    std::vector<std::string> cells;
    for (const Column& column : predicates[predicate].columns)
        cells.push_back(spell(column.type, row[cells.size()]));
    return predicates[predicate].name + (cells.empty() ? "" : fmt::format("({})", fmt::join(cells, ", ")));
}

Fault Program::clash(PredicateId predicate, Row one, Row other, Position where) const {
    return {where,
            say("a key is given two values: {} and {}", spell(predicate, one), spell(predicate, other)),
            predicates[predicate].role == Role::Table
                ? say("give it one: choose with best, and use set to replace a row")
                : say("give it one: choose with best, or let the rules exclude each other")};
}

} // namespace workaday::rules
