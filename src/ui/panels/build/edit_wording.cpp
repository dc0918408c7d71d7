#include "ui/panels/build/edit_wording.h"

#include "city/lookup.h"
#include "city/street_course.h"
#include "ui/document/wording.h"
#include "ui/panels/build/edit_sketch.h"

namespace workaday {
namespace {

using enum CityEdit::Action;

/// In metres.
constexpr double kNeighbourhood = 150;

struct EditWords {
    Q_DECLARE_TR_FUNCTIONS(EditWords)
};

QString headingOf(Vec2 way) {
    if (std::abs(way.x) > std::abs(way.y))
        return way.x > 0 ? EditWords::tr("eastward") : EditWords::tr("westward");
    return way.y > 0 ? EditWords::tr("northward") : EditWords::tr("southward");
}

/// What it states of a place, each part after a comma.
QString valuesOf(const CityEdit& edit) {
    QStringList values{{}};
    if (!edit.into.empty())
        values << EditWords::tr("now %1").arg(QString::fromStdString(edit.into));
    if (edit.from && edit.to)
        values << describeSize(Rect::spanning(*edit.from, *edit.to));
    if (edit.height)
        values << EditWords::tr("%L1 m high").arg(*edit.height);
    if (edit.terms.capacity)
        values << EditWords::tr("seats for %L1").arg(*edit.terms.capacity);
    if (edit.terms.hours)
        values << EditWords::tr("open %L1–%L2 h").arg(edit.terms.hours->from).arg(edit.terms.hours->to);
    if (edit.terms.parking)
        values << EditWords::tr("parking for %L1").arg(*edit.terms.parking);
    return values.join(QStringLiteral(", "));
}

QString subjectOf(const CityEdit& edit) {
    const QString kind = edit.kind.empty() ? EditWords::tr("building") : QString::fromStdString(edit.kind);
    return edit.unit ? EditWords::tr("%1 (%2)").arg(kind, Wording::floorName(edit.unit->floor)) : kind;
}

QString drawnNameOf(const CityEdit& edit, const City& city) {
    if (city.atlas) {
        // Its ends may have been moved a little, to the streets that it joins.
        const std::optional<Stretch> stretch = stretchAt(city, centreOf(edit));
        if (stretch && !courseOf(city, stretch->street).road)
            return QString::fromStdString(city.streets[stretch->street].name);
        return EditWords::tr("a new street");
    }
    for (const Street& street : city.streets)
        if (edit.from && edit.to && street.holds(*edit.from) && street.holds(*edit.to))
            return QString::fromStdString(street.name);
    return EditWords::tr("a new street");
}

} // namespace

QString describe(const CityEdit& edit, const Worksite& site) {
    const QString street = streetNameAt(centreOf(edit), site);
    const Vec2 span = edit.to.value_or(Vec2()) - edit.from.value_or(edit.at.value_or(Vec2()));
    const long metres = std::lround(span.length());
    switch (edit.action) {
    case CityEdit::Action::Build:
        return EditWords::tr("build %1 on %2").arg(subjectOf(edit), street) + valuesOf(edit);
    case Zone: return EditWords::tr("zone for %1 by %2").arg(subjectOf(edit), street) + valuesOf(edit);
    case Clear: return EditWords::tr("clear land by %1").arg(street) + valuesOf(edit);
    case Demolish: return EditWords::tr("demolish the %1 on %2").arg(subjectOf(edit), street);
    case Change: return EditWords::tr("change the %1 on %2").arg(subjectOf(edit), street) + valuesOf(edit);
    case DrawStreet: return EditWords::tr("draw %L1 m of %2").arg(metres).arg(drawnNameOf(edit, site.city()));
    case DrawFootpath: return EditWords::tr("draw a footpath of %L1 m by %2").arg(metres).arg(street);
    case RemoveStreet: return EditWords::tr("remove a stretch of %1").arg(street);
    case RemoveFootpath: return EditWords::tr("remove the footpath by %1").arg(street);
    case RemoveCrossing: return EditWords::tr("remove a crossing of %1").arg(street);
    case CloseStreet: return EditWords::tr("close %1").arg(street);
    case CloseRoad: return EditWords::tr("close %1 to cars").arg(street);
    case CloseFootpath: return EditWords::tr("close the footpath by %1").arg(street);
    case OneWay: return EditWords::tr("make %1 one-way, %2").arg(street, headingOf(span));
    case TwoWay: return EditWords::tr("make %1 two-way").arg(street);
    case SpeedLimit: return EditWords::tr("limit %2 to %L1 km/h").arg(edit.speed.value_or(0)).arg(street);
    case Priority: return EditWords::tr("give %1 priority").arg(street);
    case GiveWay: return EditWords::tr("make %1 give way").arg(street);
    case Signals: return EditWords::tr("add signals on %1").arg(street);
    case NoSignals: return EditWords::tr("remove signals on %1").arg(street);
    case Crossing: break;
    }
    return EditWords::tr("add a crossing of %1").arg(street);
}

QString describeState(const CityEdit& edit, const Worksite& site) {
    const QString until = edit.until ? Wording::dayAndClock(*edit.until) : QString();
    if (const Misfit* misfit = site.misfitOf(edit))
        return EditWords::tr("Does not fit: %1").arg(QString::fromStdString(misfit->reason));
    if (edit.isInForceAt(site.time))
        return edit.until ? EditWords::tr("In force until %1").arg(until) : EditWords::tr("In force");
    if (!edit.since || *edit.since <= site.time)
        return EditWords::tr("Over since %1").arg(until);
    const QString since = Wording::dayAndClock(*edit.since);
    return edit.until ? EditWords::tr("Scheduled from %1 until %2").arg(since, until)
                      : EditWords::tr("Scheduled from %1").arg(since);
}

QString describeSize(const Rect& area) {
    return EditWords::tr("%L1\u00a0×\u00a0%L2\u00a0m")
        .arg(std::lround(area.size().x))
        .arg(std::lround(area.size().y));
}

QString streetNameAt(Vec2 point, const Worksite& site) {
    for (const double slack : {0.0, kNeighbourhood})
        for (const City* city : {&site.city(), site.world->cities().site.get()})
            if (const std::optional<Stretch> stretch = stretchAt(*city, point, slack))
                return QString::fromStdString(city->streets[stretch->street].name);
    return EditWords::tr("the land at %1,%2").arg(std::lround(point.x)).arg(std::lround(point.y));
}

} // namespace workaday
