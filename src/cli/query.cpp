// `workaday-cli query`: the answers to a question about one moment of a saved run.
#include "analysis/rules/grounds.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/saved_run.h"

#include <fmt/format.h>

#include <ostream>

namespace workaday {
namespace {

constexpr std::size_t kAnswersExplained = 10;
/// Of the facts behind an answer, and those behind them.
constexpr int kLevelsExplained = 3;

class Answers {
public:
    Answers(const Record& record, Time time, const std::string& question)
        : record_(record), view_(reader_.ask(record, time, question)), answer_(view_->program().answer),
          columns_(view_->program().predicates[answer_].columns), rows_(view_->rowsOf(answer_)) {}

    Json json(bool saysWhy) {
        Json all{{"time", formatTime(view_->time())},
                 {"count", rows_.size()},
                 {"columns", Json::array()},
                 {"rows", Json::array()},
                 {"names", Json::array()},
                 {"people", Json::array()}};
        for (const rules::Column& column : columns_)
            all["columns"].push_back(
                {{"name", column.name}, {"type", view_->program().vocabulary.types[column.type].name}});
        for (const rules::Row row : rows_) {
            Json& values = all["rows"].emplace_back(Json::array());
            Json& names = all["names"].emplace_back(Json::array());
            for (const rules::Column& column : columns_) {
                const rules::Cell cell = row[values.size()];
                names.push_back(view_->wordFor(column.type, cell));
                values.push_back(column.type == rules::kNumber || isNamed(column.type) ? numberOf(cell)
                                                                                       : names.back());
            }
        }
        for (const PersonId person : peopleIn(*view_, answer_))
            all["people"].push_back(person.index());
        all["places"] = Json::array();
        for (const PlaceId place : placesIn(*view_, answer_))
            all["places"].push_back(place.index());
        if (saysWhy)
            all["why"] = Json::array();
        for (std::size_t row = 0; saysWhy && row < std::min(rows_.size(), kAnswersExplained); ++row)
            all["why"].push_back(why(rowAt(row), kLevelsExplained));
        return all;
    }

    std::string table() const {
        if (columns_.empty())
            return rows_.empty() ? "No.\n" : "Yes.\n";
        std::vector<std::vector<std::string>> lines(1);
        for (const rules::Column& column : columns_)
            lines.back().push_back(column.name);
        for (const rules::Row row : rows_) {
            std::vector<std::string>& line = lines.emplace_back();
            for (const rules::Column& column : columns_) {
                const rules::Cell cell = row[line.size()];
                line.push_back((isNamed(column.type) ? fmt::format("{} ", cell) : "") +
                               view_->wordFor(column.type, cell));
            }
        }
        std::vector<std::size_t> widths(columns_.size());
        for (const std::vector<std::string>& line : lines)
            for (std::size_t column = 0; column + 1 < line.size(); ++column)
                widths[column] = std::max(widths[column], line[column].size() + 2);
        std::string text;
        for (const std::vector<std::string>& line : lines)
            for (std::size_t column = 0; column < line.size(); ++column)
                text += fmt::format("{:<{}}{}", line[column], widths[column],
                                    column + 1 == line.size() ? "\n" : "");
        return text + fmt::format("\n{} {} on day {}\n", rows_.size(),
                                  rows_.size() == 1 ? "answer" : "answers", formatTime(view_->time()));
    }

    std::string reasons() {
        std::string text;
        for (std::size_t row = 0; row < std::min(rows_.size(), kAnswersExplained); ++row)
            text += '\n' + linesOf(why(rowAt(row), kLevelsExplained), "");
        return text;
    }

    std::string doubt() const { return view_->doubt(); }

private:
    TableRow rowAt(std::size_t row) const { return {view_, answer_, {rows_[row].begin(), rows_[row].end()}}; }

    Json why(const TableRow& row, int levels) {
        const Grounds grounds = groundsOf(row, reader_, record_);
        Json json{{"fact", grounds.fact},     {"origin", grounds.origin},
                  {"rule", grounds.rule},     {"values", grounds.valuesInWords()},
                  {"choices", Json::array()}, {"premises", Json::array()}};
        for (const Grounds::Choice& choice : grounds.choices) {
            Json best = Json::array();
            for (const Grounds::Candidate& candidate : choice.candidates)
                best.push_back({{"pick", candidate.text}, {"score", candidate.score}});
            json["choices"].push_back({{"ways", choice.ways}, {"best", best}});
        }
        for (const Grounds::Premise& premise : grounds.premises)
            json["premises"].push_back(premise.row && levels > 1 ? why(*premise.row, levels - 1)
                                                                 : Json{{"fact", premise.text}});
        return json;
    }

    static std::string linesOf(const Json& step, const std::string& indent) {
        const std::string origin = step.value("origin", "");
        std::string text =
            fmt::format("{}{}{}{}\n", indent, step.value("fact", ""), origin.empty() ? "" : "  ", origin);
        for (const Json& choice : step.value("choices", Json::array())) {
            text += fmt::format("{}  the best of {}:\n", indent, choice.at("ways").get<std::size_t>());
            for (const Json& candidate : choice.at("best"))
                text += fmt::format("{}    {:<10.4g} {}\n", indent, candidate.at("score").get<double>(),
                                    candidate.value("pick", ""));
        }
        for (const Json& premise : step.value("premises", Json::array()))
            text += linesOf(premise, indent + "  ");
        return text;
    }

    const Record& record_;
    RuleReader reader_;
    std::shared_ptr<const RuleView> view_;
    rules::PredicateId answer_;
    const std::vector<rules::Column>& columns_;
    rules::Rows rows_;
};

} // namespace

void queryRun(const std::string& path, const QueryOptions& options, const Console& console) {
    const Record record = openForCommand(path, console).record;
    const Time time = readTimeIn("--at", options.time, record.start(), record.end());
    try {
        Answers answers(record, time, options.question);
        if (!answers.doubt().empty())
            warn(console, answers.doubt());
        console.results << (options.asJson ? printed(answers.json(options.saysWhy))
                                           : answers.table() + (options.saysWhy ? answers.reasons() : ""));
    } catch (const rules::RuleError& error) {
        throw InputError((error.fault().where.source == rules::Source::Question ? "RULE: " : "rules.text: ") +
                         std::string(error.what()));
    }
}

} // namespace workaday
