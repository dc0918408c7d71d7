#include "analysis/rules/rule_view.h"

#include "base/phrase.h"
#include "scenario/rule_vocabulary.h"
#include "sim/rules/city_functions.h"
#include "sim/rules/director.h"

#include <fmt/ranges.h>

#include <cmath>

namespace workaday {

RuleView::RuleView(std::shared_ptr<const rules::Program> program, People people, Time time,
                   const rules::State& state, std::span<const Event> lately, Costs costs, bool hasStrayed)
    : program_(std::move(program)), people_(std::move(people)), time_(time), costs_(std::move(costs)),
      hasStrayed_(hasStrayed), director_(std::make_unique<Director>(program_, people_.world(), state)) {
    director_->notice(lately, people_.world());
    director_->think(people_, time_);
}

RuleView::~RuleView() = default;

const std::optional<rules::Fault>& RuleView::fault() const {
    return director_->machine().fault();
}

std::string RuleView::doubt() const {
    return hasStrayed_
               ? say("This version does not repeat that run exactly, so this may differ from what its rules saw.")
               : "";
}

std::size_t RuleView::sizeOf(rules::PredicateId predicate) const {
    return director_->machine().table(predicate).size();
}

rules::Rows RuleView::rowsOf(rules::PredicateId predicate) const {
    return director_->machine().table(predicate).rows();
}

std::optional<rules::Note> RuleView::noteOf(rules::PredicateId predicate, rules::Row row) const {
    const std::lock_guard lock(mutex_);
    const rules::Note* note = director_->machine().table(predicate).noteOf(row);
    return note ? std::optional(*note) : std::nullopt;
}

std::optional<rules::Derivation> RuleView::derive(rules::PredicateId predicate, rules::Row row) const {
    const std::lock_guard lock(mutex_);
    return fault() ? std::nullopt
                   : rules::derive(director_->machine(), CityFunctions(people_, time_), predicate, row);
}

std::string RuleView::wordFor(rules::TypeId type, rules::Cell cell) const {
    const World& world = people_.world();
    if (std::isnan(cell))
        return "_";
    if (type != rules::kNumber && cell == rules::kNothing)
        return {};
    if (const auto person = idIn<PersonId>(cell, world.population().size()); person && type == kPersonType)
        return people_.at(person, time_).name();
    if (const auto place = idIn<PlaceId>(cell, world.city().places.size()); place && type == kPlaceType)
        return world.city().titleOf(place);
    if (const auto text = program_->textIndexes.find(cell);
        text != program_->textIndexes.end() && type == rules::kText)
        return program_->texts[text->second];
    return program_->spell(type, cell);
}

std::size_t RuleView::wordsIn(rules::PredicateId predicate) const {
    const rules::Predicate& table = program_->predicates[predicate];
    return table.columns.size() - (table.endsInMessage ? program_->vocabulary.messageSlots.size() : 0);
}

std::string RuleView::wordFor(rules::PredicateId predicate, rules::Row row, std::size_t column) const {
    const std::vector<rules::Column>& columns = program_->predicates[predicate].columns;
    std::string word = wordFor(columns[column].type, row[column]);
    for (std::size_t slot = column + 1; column + 1 == wordsIn(predicate) && slot < row.size(); ++slot) {
        const std::string hole = '{' + columns[slot].name + '}';
        if (const std::size_t at = word.find(hole); at != std::string::npos)
            word.replace(at, hole.size(), wordFor(columns[slot].type, row[slot]));
    }
    return word;
}

std::string RuleView::wordFor(rules::PredicateId predicate, rules::Row row) const {
    std::vector<std::string> words;
    for (std::size_t column = 0; column < wordsIn(predicate); ++column)
        if (std::string word = wordFor(predicate, row, column); !word.empty())
            words.push_back(std::move(word));
    return program_->predicates[predicate].name +
           (words.empty() ? "" : fmt::format("({})", fmt::join(words, ", ")));
}

bool isNamed(rules::TypeId type) {
    return type == kPersonType || type == kPlaceType;
}

} // namespace workaday
