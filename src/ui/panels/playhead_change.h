// Changes that start from what is shown. In a replay that is the moment's scenario, not the present's.
#pragma once

#include "ui/document/document.h"

namespace workaday {

/// Whether a change made now would begin a branch at the playhead.
bool isInReplay(const Document& document);
Scenario scenarioAtPlayhead(const Document& document);
/// Why the change cannot be made there; empty if it can.
QString objectionAtPlayhead(const Document& document, const Document::Change& change);
/// There must be no objection to it. One that changes nothing makes neither a step nor a branch.
void reviseAtPlayhead(Document& document, const QString& what, const Document::Change& change);

} // namespace workaday
