#include "ui/panels/facts/person_facts.h"

#include "analysis/routine_words.h"
#include "record/commons_fold.h"
#include "ui/document/colours.h"
#include "ui/document/sentence.h"
#include "ui/panels/labels.h"

#include <QLocale>

namespace workaday {

Facts PersonFacts::routine() const {
    const ScheduleId schedule = person_.profile().schedule;
    if (!schedule || person_.profile().head != HeadKind::Routine)
        return {};
    Facts facts{
        {tr("Schedule"), QString::fromStdString(person_.world().scenario().schedules[schedule].name)}};
    if (person_.situation().leg == Leg::Absent) {
        const bool isOutside = person_.standing() && person_.standing()->isOutside;
        facts.push_back(
            {tr("Entry"), isOutside ? tr("None: they are outside.") : tr("None: they have moved out.")});
        return facts;
    }
    std::ranges::copy(entryAndStep(), std::back_inserter(facts));
    facts.push_back(placeFact(tr("Home"), person_.particulars().home));
    facts.push_back(placeFact(tr("Job"), person_.particulars().workplace));
    const std::optional<Engagement> engagement = engagementOf(person_, agendumOf(person_));
    facts.push_back(placeFact(tr("Target"), engagement ? engagement->cursor.target : PlaceId()));
    return facts;
}

Facts PersonFacts::entryAndStep() const {
    const Scenario& scenario = person_.world().scenario();
    const Agendum agendum = agendumOf(person_);
    const std::optional<Engagement> engagement = engagementOf(person_, agendum);
    QString entry =
        agendum.span
            ? tr("“%1”").arg(QString::fromStdString(scenario.spans[SpanId(agendum.span.entry->index)].name))
            : tr("a gap between spans");
    if (engagement && engagement->cursor.isOneOff)
        entry = tr("“%1”, which interrupts %2")
                    .arg(QString::fromStdString(nameOf(engagement->cursor, scenario)), entry);

    QString step = agendum.isFree ? tr("none: their needs decide") : tr("none");
    if (engagement && !engagement->task())
        step = engagement->cursor.state == Cursor::State::Failed ? tr("none: they gave the script up")
                                                                 : tr("none: the script has ended");
    else if (engagement)
        step = QString::fromStdString(describeStep(person_, *engagement->task()));
    return {{tr("Entry"), entry}, {tr("Step"), step.isEmpty() ? tr("none") : step}};
}

Fact PersonFacts::placeFact(const QString& caption, PlaceId place) const {
    if (!place)
        return {caption, tr("none")};
    const QString title = wording_.titleOf(place);
    return {caption,
            person_.world().kindOf(place).role == PlaceRole::Gate ? tr("out of the city, by %1").arg(title)
                                                                  : title,
            place};
}

Facts PersonFacts::happiness() const {
    const Standing* standing = person_.standing();
    if (!standing || !person_.world().scenario().happiness.enabled)
        return {};
    const auto number = [](double level) { return QLocale().toString(level, 'f', 2); };
    Facts facts{
        {tr("Happiness"), number(standing->happiness()), {}, colourOf(Cause()), standing->happiness()}};
    for (const Cause cause : standing->lost.ids()) {
        const double lost = standing->lost[cause];
        facts.push_back({asSentence(Wording::nameOf(cause)),
                         lost > 0 ? tr("took %1").arg(number(lost)) : tr("nothing"),
                         {},
                         colourOf(cause),
                         lost});
    }
    facts.push_back({tr("Notice"), outlook()});
    if (standing->generation > 0)
        facts.push_back({tr("Moved in"), Wording::dayAndClock(standing->movedIn)});
    return facts;
}

QString PersonFacts::outlook() const {
    const Standing& standing = *person_.standing();
    const HappinessSettings& settings = person_.world().scenario().happiness;
    if (person_.particulars().isHomeless)
        return tr("The city has no home for them. They come back when it has.");
    if (standing.isAbsent)
        return standing.isOutside ? tr("None. They are outside.") : tr("They have moved out.");
    if (standing.hasGivenNotice)
        return tr("Given: they are about to move out.");
    if (isCommuter(person_.id(), person_.world()))
        return tr("None. They commute, and leave only if their workplace does.");
    if (settings.leaveAfter == 0 || standing.happiness() >= settings.unhappyBelow)
        return tr("Not given.");
    return tr("Not yet. Unhappy midnights in a row: %L1 of %L2.")
        .arg(standing.unhappyDays)
        .arg(settings.leaveAfter);
}

} // namespace workaday
