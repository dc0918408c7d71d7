// What would come of an intent. It takes as long as a revision of the city, so it is for an Errand.
#pragma once

#include "ui/panels/build/intent.h"

namespace workaday {

struct Prognosis {
    /// Empty if it can be done.
    QString objection;
    /// The places that a zone or a clearing would build, change or demolish, and those that would be cut off.
    Sketch marks;
    /// The titles of the places that no walk would lead to.
    QStringList cutOff;
    /// The other edits that would no longer fit, in words.
    QStringList spoiled;

    bool needsConsent() const { return !cutOff.isEmpty() || !spoiled.isEmpty(); }
};

Prognosis judge(const Intent& intent, const Worksite& site);

} // namespace workaday
