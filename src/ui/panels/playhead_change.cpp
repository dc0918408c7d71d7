#include "ui/panels/playhead_change.h"

#include "ui/document/run_list.h"
#include "ui/document/run_scenario.h"

namespace workaday {

bool isInReplay(const Document& document) {
    return !document.playback().isLive() && !document.playback().isRestarting();
}

Scenario scenarioAtPlayhead(const Document& document) {
    return isInReplay(document) ? asAuthored(document.moment().world().scenario(), document.scenario())
                                : document.scenario();
}

QString objectionAtPlayhead(const Document& document, const Document::Change& change) {
    return document.objectionTo([&](Scenario& scenario) {
        scenario = scenarioAtPlayhead(document);
        change(scenario);
    });
}

void reviseAtPlayhead(Document& document, const QString& what, const Document::Change& change) {
    if (isInReplay(document)) {
        const Scenario shown = scenarioAtPlayhead(document);
        Scenario revised = shown;
        change(revised);
        if (revised == shown)
            return;
        if (document.runs().isFull()) {
            emit document.warned(
                Document::tr("This needs a new run, and the window already holds %1. Delete one first.")
                    .arg(RunList::kMostRuns));
            return;
        }
        // First, since the present may have this change already, or lack what it alters.
        document.runs().branch(document.moment().time());
    }
    document.revise(what, change);
}

} // namespace workaday
