#include "ui/models/past_worlds.h"

#include "rules/program.h"
#include "scenario/rule_vocabulary.h"

namespace workaday {
namespace {

template <typename Test>
bool anyWorldOf(const Record& record, const Test& test) {
    for (std::size_t inputs = record.markOf(record.firstCheckpoint()).inputCount;
         inputs <= record.endMark().inputCount; ++inputs)
        if (test(*record.worldAfter(inputs)))
            return true;
    return false;
}

} // namespace

bool hasHadRules(const Record& record) {
    return anyWorldOf(record, [](const World& world) { return world.rules() != nullptr; });
}

bool couldHaveMessages(const Record& record) {
    return anyWorldOf(record, [](const World& world) {
        const auto hasRuleFor = [&](CityTable table) {
            return !world.rules()->predicates[predicateOf(table)].rules.empty();
        };
        return world.rules() && (hasRuleFor(CityTable::Say) || hasRuleFor(CityTable::Tell));
    });
}

} // namespace workaday
