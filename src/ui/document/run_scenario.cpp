#include "ui/document/run_scenario.h"

#include "scenario/validation.h"

namespace workaday {
namespace {

template <typename List, typename Predicate>
void eraseIf(List& list, Predicate isUnwanted) {
    List kept;
    for (const auto& entry : list)
        if (!isUnwanted(entry))
            kept.add(entry);
    list = std::move(kept);
}

template <typename List>
void restore(List& list, const List& source, const std::string& name) {
    if (const auto id = findNamed(source, name); id && !findNamed(list, name))
        list.add(source[id]);
}

/// One stays while the run's own rules read it.
template <typename List>
void dropUnread(Scenario& ofRun, const Scenario& authored, List Scenario::* list) {
    for (const auto& entry : List(ofRun.*list)) {
        if (findNamed(authored.*list, entry.name))
            continue;
        Scenario without = ofRun;
        eraseIf(without.*list, [&](const auto& other) { return other.name == entry.name; });
        if (!findRuleProblem(without))
            ofRun = std::move(without);
    }
}

/// The run's entries, each with that field as the user has it now.
template <typename List, typename Entry>
List withLooks(List ofRun, const List& authored, std::string Entry::* look) {
    for (Entry& entry : ofRun)
        if (const auto id = findNamed(authored, entry.name))
            entry.*look = authored[id].*look;
    return ofRun;
}

} // namespace

bool isRemoved(const Connector& connector, const Scenario& authored) {
    return !connector.isOpen && !findNamed(authored.connectors, connector.name);
}

Scenario withoutRemoved(Scenario ofRun, const Scenario& authored) {
    eraseIf(ofRun.connectors, [&](const Connector& connector) { return isRemoved(connector, authored); });
    eraseIf(ofRun.storeys, [&](const Storeys& storeys) {
        return storeys.holds.empty() && storeys.wall == 0 && !findNamed(authored.storeys, storeys.name);
    });
    dropUnread(ofRun, authored, &Scenario::options);
    dropUnread(ofRun, authored, &Scenario::tables);
    return ofRun;
}

std::vector<Edit> looksBetween(const Scenario& ofRun, const Scenario& authored) {
    Scenario alike = authored;
    alike.storeys = ofRun.storeys;
    alike.connectors = ofRun.connectors;
    alike.options = withLooks(ofRun.options, authored.options, &RuleOption::help);
    alike.tables = withLooks(ofRun.tables, authored.tables, &RuleTable::file);
    if (!haveSameEntries(ofRun, alike))
        return {};
    std::vector<Edit> looks = editsBetween(ofRun, alike);
    std::erase_if(looks, [](const Edit& edit) { return parameterOf(edit.key).applies != Applies::Drawing; });
    return looks;
}

Scenario asAuthored(Scenario ofRun, const Scenario& authored) {
    applyEdits(ofRun, looksBetween(ofRun, authored));
    return withoutRemoved(std::move(ofRun), authored);
}

void restoreEntries(Scenario& authored, const Scenario& ofRun, const std::vector<Edit>& edits) {
    for (const Edit& edit : edits) {
        if (edit.key.front() == "floors")
            restore(authored.storeys, ofRun.storeys, edit.key[1]);
        else if (edit.key.front() == "connectors")
            restore(authored.connectors, ofRun.connectors, edit.key[1]);
        else if (edit.key.front() == "options")
            restore(authored.options, ofRun.options, edit.key[1]);
        else if (edit.key.front() == "tables")
            restore(authored.tables, ofRun.tables, edit.key[1]);
    }
}

} // namespace workaday
