#include "ui/panels/fit/fit_words.h"

#include "ui/document/clock_words.h"
#include "ui/document/sweep_words.h"

#include <QLocale>

#include <cmath>

namespace workaday {
namespace {

QString roughly(double number) {
    return std::abs(number) >= 100 ? QLocale().toString(number, 'f', 0)
                                   : QLocale().toString(QString::number(number, 'g', 3).toDouble(), 'f',
                                                        QLocale::FloatingPointShortest);
}

} // namespace

QString FitWords::briefly(const Value& value, const Parameter& parameter) {
    const auto wordFor = [&](double number) {
        return parameter.unit == "o'clock" ? clockTextOf(number) : roughly(number);
    };
    if (const auto* number = std::get_if<double>(&value))
        return wordFor(*number);
    if (const auto* span = std::get_if<Span>(&value))
        return tr("%1–%2").arg(wordFor(span->from), wordFor(span->to));
    const auto* knots = std::get_if<Knots>(&value);
    if (!knots || parameter.type != ValueType::DayCurve)
        return QString::fromStdString(formatValue(value));
    if (knots->empty())
        return tr("flat");
    const auto [lowest, highest] = std::ranges::minmax(*knots, {}, &Knot::y);
    const auto factorOf = [](Knot knot) { return QLocale().toString(knot.y, 'f', 1); };
    if (lowest.y == highest.y)
        return tr("×%1 all day").arg(roughly(lowest.y));
    return tr("×%1–%2, peak %3").arg(factorOf(lowest), factorOf(highest), clockTextOf(highest.x));
}

QList<QStringList> FitWords::changesOf(const FitAccount& account) {
    QList<QStringList> rows;
    for (const Difference& change : account.outcome->changes) {
        const auto valueIn = [&](const Scenario& scenario) {
            return briefly(valueAt(scenario, change.key), parameterOf(change.key));
        };
        rows.append({SweepWords::titleOf(change.key), change.first ? valueIn(account.scenario) : tr("new"),
                     valueIn(account.outcome->fitted)});
    }
    return rows;
}

QString FitWords::progressOf(const FitSearch& search) {
    if (search.stage() == FitSearch::Stage::Idle)
        return {};
    if (search.stage() == FitSearch::Stage::Measuring || search.account()->progress.day.columns.empty())
        return tr("Measuring the city's own day…");
    const FitProgress& progress = search.account()->progress;
    if (search.stage() == FitSearch::Stage::Finishing || progress.round >= progress.rounds)
        return tr("Testing the result on new seeds…");
    const QString round = tr("Round %L1 of %L2").arg(progress.round + 1).arg(progress.rounds);
    return progress.secondsLeft ? tr("%1 · %2").arg(round, SweepWords::timeLeft(*progress.secondsLeft))
                                : round;
}

std::optional<double> FitWords::readNumber(const QString& typed) {
    bool isNumber = false;
    const double number = typed.trimmed().replace(u'−', u'-').replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace workaday
