#include "ui/panels/tower/tower_work.h"

#include "ui/document/sentence.h"
#include "ui/panels/build/edit_wording.h"
#include "ui/panels/labels.h"
#include "ui/panels/playhead_change.h"

namespace workaday {
namespace {

/// A drag over fewer tiles is taken to go straight up or down.
constexpr int kNarrowestUnit = 3;
constexpr std::size_t kMostNamedEdits = 3;

Extent spanning(int one, int other, int limit) {
    return {std::max(0, std::min(one, other)), std::min(limit, std::max(one, other) + 1)};
}

class WorkPlanner {
    Q_DECLARE_TR_FUNCTIONS(WorkPlanner)
public:
    WorkPlanner(const TowerStroke& stroke, const Section& section, const Document& document)
        : stroke_(stroke), section_(section), document_(document), design_(section.design()),
          building_(section.building()), area_{spanning(stroke.from.floor, stroke.to.floor, design_.floors),
                                               spanning(stroke.from.tile, stroke.to.tile, design_.tiles)} {}

    std::optional<TowerWork> plan() const {
        std::optional<TowerWork> work = sketch();
        if (work && building_.isGone)
            work->objection = tr("This tower has been demolished.");
        if (!work || !work->objection.isEmpty())
            return work;
        Scenario next;
        const QString problem = objectionAtPlayhead(document_, [&](Scenario& scenario) {
            work->change(scenario);
            next = scenario;
        });
        if (!problem.isEmpty())
            work->objection = tr("%1.").arg(asSentence(problem));
        else if (next == scenarioAtPlayhead(document_))
            work->objection = tr("That would change nothing.");
        else if (document_.impactOf(next) == Applies::Restart)
            work->objection =
                countBuilt(next, next.towers[findNamed(next.towers, design_.name)]) == 0
                    ? tr("A tower must keep at least one unit.")
                    : tr("This run has no room for more floors or connectors until it is restarted.");
        return work;
    }

private:
    std::optional<TowerWork> sketch() const {
        if (stroke_.tool == TowerTool::Floors)
            return roof();
        if (!Extent{0, design_.floors}.holds(stroke_.from.floor) ||
            !Extent{0, design_.tiles}.holds(stroke_.from.tile))
            return std::nullopt;
        switch (stroke_.tool) {
        case TowerTool::AddUnits: return newUnits();
        case TowerTool::ChangeUnit: return changedUnit();
        case TowerTool::Stairs: return newConnector(ConnectorKind::Stairs, tr("Stairs"), tr("adding stairs"));
        case TowerTool::EscalatorUp:
            return newConnector(ConnectorKind::EscalatorUp, tr("Escalator up"), tr("adding an escalator up"));
        case TowerTool::EscalatorDown:
            return newConnector(ConnectorKind::EscalatorDown, tr("Escalator down"),
                                tr("adding an escalator down"));
        case TowerTool::Lift: return newConnector(ConnectorKind::Lift, tr("Lift"), tr("adding a lift"));
        case TowerTool::Remove: return removal();
        default: return std::nullopt;
        }
    }

    Document::Change altering(std::function<void(Remodelling&)> alter) const {
        return [name = design_.name, owned = std::move(alter)](Scenario& scenario) {
            Remodelling remodelling(scenario, name);
            owned(remodelling);
        };
    }

    /// The edits of single units there go too, or they would apply to whatever takes their place.
    TowerWork replacingUnits(const std::vector<FloorArea>& areas, TowerWork work) const {
        std::vector<Rect> sites;
        const City& city = section_.world().city();
        for (const Tower& tower : city.towers)
            if (tower.design == city.towers[section_.tower()].design)
                sites.push_back(city.buildings[tower.building].footprint);
        const auto isLost = [areas, sites](const CityEdit& edit) {
            const auto isPointedAt = [&](const Rect& site) { return edit.at && site.contains(*edit.at); };
            const auto holdsIt = [&](const FloorArea& area) {
                return edit.unit && area.floors.holds(edit.unit->floor) && area.tiles.holds(edit.unit->tile);
            };
            return std::ranges::any_of(areas, holdsIt) && std::ranges::any_of(sites, isPointedAt);
        };
        const Worksite site = Worksite::of(document_);
        std::size_t lost = 0;
        for (const CityEdit& edit : site.edits)
            if (isLost(edit) && lost++ < kMostNamedEdits)
                work.caption += tr("\nDeletes the edit “%1”").arg(describe(edit, site));
        if (lost > kMostNamedEdits)
            work.caption += tr("\nand %L1 more").arg(lost - kMostNamedEdits);
        work.change = [isLost, owned = std::move(work.change)](Scenario& scenario) {
            owned(scenario);
            std::erase_if(scenario.cityEdits, isLost);
        };
        return work;
    }

    static QString onFloors(const QString& what, Extent floors) {
        return floors.size() == 1
                   ? tr("%1, floor %2").arg(what, QString::number(floors.first))
                   : tr("%1, floors %2 to %3")
                         .arg(what, QString::number(floors.first), QString::number(floors.end - 1));
    }

    QString titleOf(PlaceId unit) const {
        return QString::fromStdString(section_.world().city().titleOf(unit));
    }

    std::vector<PlaceId> unitsIn(FloorArea area) const {
        std::vector<PlaceId> units = section_.units();
        std::erase_if(units, [&](PlaceId id) {
            return !area.overlaps(section_.placeOf(id).floor, section_.placeOf(id).tiles);
        });
        return units;
    }

    /// The floor that is pointed at becomes the top one.
    std::optional<TowerWork> roof() const {
        const int top = std::min(stroke_.to.floor, kTopFloor);
        if (top < 0 || top + 1 == design_.floors)
            return std::nullopt;
        const bool isRemoval = top < design_.floors;
        const Extent floors = isRemoval ? Extent{top + 1, design_.floors} : Extent{design_.floors, top + 1};
        return TowerWork{
            floors,
            Reach::of({0, design_.tiles}),
            isRemoval,
            (isRemoval ? tr("Remove the floors above %1") : tr("Add floors up to %1")).arg(top),
            (isRemoval ? tr("removing the floors above %1") : tr("adding floors up to %1")).arg(top),
            altering([top](Remodelling& tower) { tower.setFloors(top + 1); })};
    }

    /// Between the neighbours of the tile where the stroke began.
    Extent gap() const {
        Extent tiles{0, design_.tiles};
        for (const PlaceId id : unitsIn({area_.floors, tiles})) {
            if (const Extent taken = section_.placeOf(id).tiles; taken.end <= stroke_.from.tile)
                tiles.first = std::max(tiles.first, taken.end);
            else if (taken.first > stroke_.from.tile)
                tiles.end = std::min(tiles.end, taken.first);
        }
        return tiles;
    }

    TowerWork newUnits() const {
        const FloorArea area{area_.floors, area_.tiles.size() < kNarrowestUnit ? gap() : area_.tiles};
        const QString kind = QString::fromStdString(stroke_.kind);
        const std::vector<PlaceId> inTheWay = unitsIn(area);
        TowerWork work{
            area.floors,
            Reach::of(area.tiles),
            false,
            onFloors(kind, area.floors),
            tr("adding %1").arg(onFloors(kind, area.floors)),
            altering([area, name = stroke_.kind](Remodelling& tower) { tower.addUnits(area, name); })};
        if (!inTheWay.empty())
            work.objection = tr("“%1” is in the way. Remove it first.").arg(titleOf(inTheWay.front()));
        return replacingUnits({area}, std::move(work));
    }

    std::optional<TowerWork> changedUnit() const {
        const PlaceId id = section_.unitAt(stroke_.to.floor, stroke_.to.tile);
        if (!id)
            return std::nullopt;
        const Place& unit = section_.placeOf(id);
        const QString kind = QString::fromStdString(stroke_.kind);
        const auto change = [intent =
                                 intentToChange(id, {.into = stroke_.kind}, {}, Worksite::of(document_))](
                                Scenario& scenario) { intent.applyTo(scenario.cityEdits); };
        return TowerWork{{unit.floor, unit.floor + 1},
                         Reach::of(unit.tiles),
                         false,
                         tr("Change “%1” to %2").arg(titleOf(id), kind),
                         tr("changing %1 to %2").arg(titleOf(id), kind),
                         change,
                         section_.world().kindOf(id).name == stroke_.kind ? tr("It is of that kind already.")
                                                                          : QString()};
    }

    /// A click joins the floor to the next.
    TowerWork newConnector(ConnectorKind kind, const QString& name, const QString& step) const {
        Extent floors = area_.floors;
        if (floors.size() == 1)
            floors = spanning(floors.first, floors.end < design_.floors ? floors.end : floors.first - 1,
                              design_.floors);
        const Connector connector{.kind = kind,
                                  .tile = stroke_.from.tile,
                                  .levels = {static_cast<double>(floors.first), floors.end - 1.0},
                                  .lobby = kind == ConnectorKind::Lift ? floors.first : 0};
        TowerWork work{floors, Section::reachOf(connector, design_),
                       false,  onFloors(name, floors),
                       step,   altering([connector](Remodelling& tower) { tower.addConnector(connector); })};
        if (floors.size() < 2)
            work.objection = tr("The tower has only one floor.");
        for (const Section::Shaft& shaft : section_.shafts())
            if (!shaft.isRemoved && shaft.floors.overlaps(floors) && shaft.reach.left < work.reach.right &&
                work.reach.left < shaft.reach.right)
                work.objection = tr("“%1” is in the way.").arg(QString::fromStdString(shaft.connector->name));
        return work;
    }

    /// A click on a connector takes that, and anything else takes units.
    std::optional<TowerWork> removal() const {
        const Section::Shaft* shaft = section_.shaftAt(stroke_.from.floor, stroke_.from.tile + 0.5);
        if (shaft && stroke_.from == stroke_.to) {
            const std::string name = shaft->connector->name;
            return TowerWork{shaft->floors,
                             shaft->reach,
                             true,
                             tr("Remove “%1”").arg(QString::fromStdString(name)),
                             tr("removing %1").arg(QString::fromStdString(name)),
                             altering([name](Remodelling& tower) { tower.removeConnector(name); })};
        }
        const std::vector<PlaceId> units = unitsIn(area_);
        if (units.empty())
            return std::nullopt;
        TowerWork work{{section_.placeOf(units.front()).floor, section_.placeOf(units.back()).floor + 1},
                       Reach::of(area_.tiles),
                       true};
        work.change = altering([area = area_](Remodelling& tower) { tower.removeUnits(area); });
        for (const PlaceId id : units) {
            const Place& unit = section_.placeOf(id);
            work.parts.push_back({{unit.floor, unit.floor + 1}, unit.tiles});
        }
        const QString what = units.size() == 1 ? titleOf(units.front()) : tr("%L1 units").arg(units.size());
        work.caption = units.size() == 1 ? tr("Remove “%1”").arg(what) : tr("Remove %1").arg(what);
        work.step = tr("removing %1").arg(what);
        return replacingUnits(work.parts, work);
    }

    const TowerStroke& stroke_;
    const Section& section_;
    const Document& document_;
    const TowerDesign& design_;
    const Building& building_;
    /// What the stroke spans, within the tower.
    FloorArea area_;
};

} // namespace

std::optional<TowerWork> planWork(const TowerStroke& stroke, const Section& section,
                                  const Document& document) {
    return WorkPlanner(stroke, section, document).plan();
}

} // namespace workaday
