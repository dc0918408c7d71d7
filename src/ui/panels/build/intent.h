// What the user means to do to the list of edits, and what a tool makes of the pointer.
#pragma once

#include "mind/world.h"
#include "ui/document/easel.h"
#include "ui/panels/build/tools.h"

#include <QCoreApplication>

namespace workaday {

class Document;

/// It takes one edit away, adds one, or both. With neither, there is nothing to do yet.
struct Intent {
    Q_DECLARE_TR_FUNCTIONS(Intent)
public:
    /// "close Alder Street", as the Edit menu would name the step; or else what to do next.
    QString what;
    std::optional<CityEdit> edit;
    std::optional<CityEdit> withdrawn;
    /// Whether the edit stands where the withdrawn one stood, rather than last.
    bool keepsOrder = false;
    /// If it is plain without trying that it cannot be done.
    QString objection;
    /// What to draw besides the edit itself.
    std::vector<Sketch::Box> marks;

    bool isEmpty() const { return !edit && !withdrawn; }
    bool doesSameAs(const Intent& other) const { return edit == other.edit && withdrawn == other.withdrawn; }
    /// Throws InputError if the edit could not be written down.
    void applyTo(std::vector<CityEdit>& edits) const;
};

/// What an intent is worked out against.
struct Worksite {
    std::shared_ptr<const World> world;
    /// They can be ahead of the world's.
    std::vector<CityEdit> edits;
    Time time;

    /// At the playhead, where an edit made in a replay would branch.
    static Worksite of(const Document& document);

    const City& city() const { return world->city(); }
    /// None unless the city has that place, and it stands.
    PlaceId standing(PlaceId place) const;
    /// Null unless it is in force and could not be made.
    const Misfit* misfitOf(const CityEdit& edit) const;
};

struct Gesture {
    ViewTool::Pointer pointer;
    /// Where a drag began.
    std::optional<ViewTool::Pointer> anchor;

    /// How near, in metres, counts as on something.
    double reach() const { return std::max(2.0, 8 * pointer.metresPerPixel); }
};

/// For the tools from Zone to Parking.
Intent intentOnPlaces(Tool tool, const ToolOptions& options, const Gesture& gesture, const Worksite& site);
/// For the rest.
Intent intentOnStreets(Tool tool, const ToolOptions& options, const Gesture& gesture, const Worksite& site);

/// Points the values of `change` at the place, and joins them to its last change if that does no harm.
Intent intentToChange(PlaceId place, CityEdit change, const EditPeriod& period, const Worksite& site);

CityEdit scheduled(CityEdit edit, const EditPeriod& period);

} // namespace workaday
