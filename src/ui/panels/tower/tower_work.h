// What a tool of the cut-away would do where the pointer is, or why it cannot.
#pragma once

#include "ui/document/document.h"
#include "ui/panels/tower/remodelling.h"
#include "ui/panels/tower/section.h"

namespace workaday {

enum class TowerTool { None, Floors, AddUnits, ChangeUnit, Stairs, EscalatorUp, EscalatorDown, Lift, Remove };

/// A tool's way over the tower, snapped to floors and tiles. While it only hovers, both ends are the same.
struct TowerStroke {
    struct Cell {
        int floor = 0;
        int tile = 0;
        bool operator==(const Cell&) const = default;
    };

    TowerTool tool = TowerTool::None;
    /// Of place, for the tools of units.
    std::string kind;
    Cell from;
    Cell to;

    bool operator==(const TowerStroke&) const = default;
};

struct TowerWork {
    /// What it covers.
    Extent floors;
    Reach reach;
    bool isRemoval = false;
    /// "Lift, floors 3 to 20"
    QString caption;
    /// The name of its step in the undo stack.
    QString step;
    Document::Change change;
    /// Empty if it can be done, and without a restart.
    QString objection;
    /// If there are any, they are shown in place of the whole.
    std::vector<FloorArea> parts;
};

/// Empty where the tool has nothing to do. The work refers to neither the section nor the stroke.
std::optional<TowerWork> planWork(const TowerStroke& stroke, const Section& section,
                                  const Document& document);

} // namespace workaday
