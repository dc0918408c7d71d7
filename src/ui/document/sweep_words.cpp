#include "ui/document/sweep_words.h"

#include "analysis/figures.h"
#include "base/phrase.h"
#include "ui/document/key_words.h"
#include "ui/document/wording.h"

#include <QLocale>
#include <QStringList>

namespace workaday {
namespace {

QString titleOfFixedFigure(std::string_view figure) {
    const std::pair<std::string_view, QString> known[] = {
        {"trips_per_person", SweepWords::tr("Trips per person a day")},
        {"events_per_person", SweepWords::tr("Events per person a day")},
        {"departure_peak", SweepWords::tr("Departure peak, share setting off in ten minutes")},
        {"median_trip_minutes", SweepWords::tr("Median trip, minutes")},
        {"people", SweepWords::tr("People")},
        {"places.refused", SweepWords::tr("Refusals")},
        {"places.longest_queue", SweepWords::tr("Longest line, people")},
        {"places.moved_out", SweepWords::tr("People who moved out")},
        {"places.moved_in", SweepWords::tr("People who moved in")},
        {"places.closures", SweepWords::tr("Closures")},
        {"places.vacant", SweepWords::tr("Vacant places")},
        {"places.repairs", SweepWords::tr("Repairs")},
        {"places.visits", SweepWords::tr("Patronage")},
        {"places.takings", SweepWords::tr("Takings")},
        {"places.rent", SweepWords::tr("Rent")},
        {"traffic.trips", SweepWords::tr("Drives begun")},
        {"traffic.finished", SweepWords::tr("Drives finished")},
        {"traffic.under_way", SweepWords::tr("Drives under way at the end")},
        {"traffic.collisions", SweepWords::tr("Collisions")},
        {"traffic.interventions", SweepWords::tr("Interventions in the traffic")},
        {"traffic.diversions", SweepWords::tr("Diversions")},
        {"traffic.walked_instead", SweepWords::tr("Drives walked instead")},
        {"lifts.rides", SweepWords::tr("Lift rides")},
        {"lifts.median_wait_seconds", SweepWords::tr("Median wait for a lift, seconds")},
        {"lifts.p90_wait_seconds", SweepWords::tr("90th percentile of the wait for a lift, seconds")},
        {"happiness.mean", SweepWords::tr("Mean happiness, 0 to 1")},
        {"happiness.unhappy", SweepWords::tr("Unhappy people")},
        {"city.buildings", SweepWords::tr("Buildings")},
        {"city.places", SweepWords::tr("Places")},
        {"city.nodes", SweepWords::tr("Nodes of the walkways")},
        {"city.edges", SweepWords::tr("Edges of the walkways")}};
    const auto* found = std::ranges::find(known, figure, &std::pair<std::string_view, QString>::first);
    return found == std::end(known) ? QString::fromUtf8(figure) : found->second;
}

} // namespace

/// A label such as "Switched on" says little outside its section of the form.
QString SweepWords::nameOf(const Key& key) {
    const bool standsAlone = collectionOf(key) || key.size() == 1 || key.front() == "people";
    return standsAlone ? wordsFor(key)
                       : QString::fromStdString(key.front()) + QStringLiteral(" › ") + wordsFor(key);
}

QString SweepWords::titleOf(const Key& key) {
    const std::string_view unit = parameterOf(key).unit;
    return unit.empty() || unit == "×"
               ? nameOf(key)
               : tr("%1, %2").arg(nameOf(key), QString::fromStdString(translated(unit)));
}

QString SweepWords::textOf(const Key& key, const Value& value) {
    if (const auto* isOn = std::get_if<bool>(&value))
        return *isOn ? tr("on") : tr("off");
    if (const auto* number = std::get_if<double>(&value))
        return QLocale().toString(*number, 'g', *number == std::floor(*number) ? 15 : 6);
    if (const auto* word = std::get_if<std::string>(&value);
        word && parameterOf(key).type == ValueType::Choice)
        return QString::fromStdString(translated(*word)).replace('_', ' ');
    return QString::fromStdString(plainValue(value)).simplified();
}

QString SweepWords::describeValues(const Experiment& experiment, std::size_t combination) {
    QStringList parts;
    auto variation = experiment.variations().begin();
    for (const Value& value : experiment.valuesOf(combination)) {
        const Key& key = variation++->key;
        parts.append(tr("%1: %2").arg(nameOf(key), textOf(key, value)));
    }
    return parts.join(QStringLiteral("; "));
}

QString SweepWords::figureTitle(const std::string& figure) {
    const QString name = QString::fromStdString(figure);
    if (figure.starts_with("shares."))
        return tr("Share of the day: %1").arg(name.section('.', 1));
    if (figure.starts_with("hourly."))
        return tr("Share in the hour from %1:00: %2").arg(name.section('.', -1), name.section('.', 1, -2));
    if (isTallyFigure(figure))
        return tr("Tally: %1").arg(name.section('.', 1));
    for (const Cause cause : IdRange<Cause>(kCauses))
        if (figure == "happiness.lost." + std::string(kCauseNames[cause]))
            return tr("Happiness lost to %1").arg(Wording::nameOf(cause));
    return titleOfFixedFigure(figure);
}

QString SweepWords::figureText(const std::string& figure, double value) {
    if (std::isnan(value))
        return {};
    if (isShareFigure(figure))
        return tr("%L1 %").arg(100 * value, 0, 'f', 2);
    const double size = std::abs(value);
    return QLocale().toString(value, 'f',
                              value == std::floor(value) ? 0
                              : size >= 100              ? 1
                              : size >= 1                ? 2
                                                         : 4);
}

QString SweepWords::intervalText(const std::string& figure, const Estimate& estimate) {
    return std::isnan(estimate.low)
               ? QString()
               : tr("%1 to %2").arg(figureText(figure, estimate.low), figureText(figure, estimate.high));
}

QString SweepWords::differenceText(const std::string& figure, const Estimate& difference) {
    if (difference.count == 0)
        return {};
    const bool isShare = isShareFigure(figure);
    const auto number = [&](double value) {
        return isShare ? QLocale().toString(100 * value, 'f', 2) : figureText(figure, value);
    };
    QString text = (difference.mean > 0 ? QLocale().positiveSign() : QString()) + number(difference.mean);
    if (difference.count > 1)
        text = tr("%1 ± %2").arg(text, number(difference.high - difference.mean));
    return isShare ? tr("%1 points").arg(text) : text;
}

QString SweepWords::timeLeft(double seconds) {
    if (seconds < 90)
        return tr("about %L1 s left").arg(std::max(1.0, std::round(seconds)));
    if (seconds < 90 * 60)
        return tr("about %L1 min left").arg(std::round(seconds / 60));
    return tr("about %L1 h left").arg(seconds / 3600, 0, 'f', 1);
}

} // namespace workaday
