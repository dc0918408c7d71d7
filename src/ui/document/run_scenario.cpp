#include "ui/document/run_scenario.h"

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

} // namespace

bool isRemoved(const Connector& connector, const Scenario& authored) {
    return !connector.isOpen && !findNamed(authored.connectors, connector.name);
}

Scenario withoutRemoved(Scenario ofRun, const Scenario& authored) {
    eraseIf(ofRun.connectors, [&](const Connector& connector) { return isRemoved(connector, authored); });
    eraseIf(ofRun.storeys, [&](const Storeys& storeys) {
        return storeys.holds.empty() && storeys.wall == 0 && !findNamed(authored.storeys, storeys.name);
    });
    return ofRun;
}

std::vector<Edit> looksBetween(const Scenario& ofRun, const Scenario& authored) {
    Scenario alike = authored;
    alike.storeys = ofRun.storeys;
    alike.connectors = ofRun.connectors;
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
    }
}

} // namespace workaday
