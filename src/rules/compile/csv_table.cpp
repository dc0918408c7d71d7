// Reads a table's rows from CSV, by the names and types of its columns.
#include "base/ascii.h"
#include "base/csv_reader.h"
#include "base/phrase.h"
#include "base/text.h"
#include "rules/compile/compilation.h"

#include <algorithm>
#include <cmath>

namespace workaday::rules {
namespace {

Cell cellIn(CsvReader& reader, std::size_t at, const Column& column, Compilation& compilation) {
    const Type& type = compilation.program.vocabulary.types[column.type];
    const std::string text(reader.text(at));
    if (column.type == kText)
        return compilation.typing.intern(text);
    if (column.type == kNumber || type.isNumbered) {
        const std::optional<double> number = reader.number(at);
        if (!number || (type.isNumbered && (*number < 0 || *number != std::floor(*number))))
            throw reader.errorInRow(
                say("{} is no value of type {}, in the column {}", quotedCell(text), type.name, column.name));
        return *number + 0.0;
    }
    auto found = std::ranges::find(type.words, text);
    if (found == type.words.end())
        found = std::ranges::find(type.words, foldedCase(text), foldedCase);
    if (found == type.words.end())
        throw reader.errorInRow(say("{} is no value of type {}, in the column {} ({})", quotedCell(text),
                                    type.name, column.name, suggestInstead(text, type.words)));
    return static_cast<Cell>(found - type.words.begin());
}

Rows rowsIn(const Vocabulary::Csv& csv, const Predicate& table, Compilation& compilation) {
    std::vector<std::string> names;
    names.reserve(table.columns.size());
    for (const Column& column : table.columns)
        names.push_back(column.name);
    CsvReader reader(csv.fileName, csv.text, names);
    std::vector<std::size_t> places;
    places.reserve(names.size());
    for (const std::string& name : names)
        places.push_back(reader.findColumn(name).value_or(0));

    Rows rows(names.size());
    std::map<OwnRow, std::pair<std::size_t, OwnRow>> byKey;
    while (reader.nextRow()) {
        OwnRow row;
        OwnRow key;
        for (const Column& column : table.columns) {
            row.push_back(cellIn(reader, places[row.size()], column, compilation));
            if (column.isKey)
                key.push_back(row.back());
        }
        if (!key.empty())
            if (const auto& [line, first] = byKey.try_emplace(key, reader.line(), row).first->second;
                first != row)
                throw reader.errorInRow(say("its key is given two values, here and on line {}", line));
        rows.add(row);
    }
    return rows;
}

} // namespace

Rows loadCsv(Compilation& compilation, const Predicate& table) {
    const std::vector<Vocabulary::Csv>& csvs = compilation.program.vocabulary.csvs;
    const auto csv = std::ranges::find(csvs, table.name, &Vocabulary::Csv::name);
    if (csv == csvs.end())
        fail(table.where, say("the scenario has no table {}", table.name),
             say("add it, as [tables.{}] with a file or its rows", table.name));
    if (table.columns.empty())
        fail(table.where, say("{} has no columns to load", table.name),
             say("name them as its CSV does, each with a type"));
    try {
        return rowsIn(*csv, table, compilation);
    } catch (const InputError& error) {
        fail(table.where, error.what(), say("correct the CSV, or the columns that are declared here"));
    }
}

} // namespace workaday::rules
