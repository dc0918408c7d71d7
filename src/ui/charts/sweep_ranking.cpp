#include "ui/charts/sweep_ranking.h"

#include "analysis/figures.h"
#include "analysis/sweep/sensitivity.h"
#include "ui/charts/axes.h"
#include "ui/charts/sweep_points.h"
#include "ui/document/sweep_words.h"

#include <QLocale>

namespace workaday {
namespace {

class RankingChart {
    Q_DECLARE_TR_FUNCTIONS(RankingChart)
};

/// Of a row's height.
constexpr double kBarHeight = 0.3;
/// A drag shows the rest.
constexpr double kRowsInView = 12;

struct Series {
    Measure Sensitivity::* measure;
    std::string column;
    QString name;
    QColor colour;
};

std::array<Series, 2> seriesOf(bool isMorris) {
    const QColor strong(0x3d8fe0);
    const QColor other(0xe69f00);
    if (isMorris)
        return {{{&Sensitivity::overall, "mu_star", RankingChart::tr("mean size of its effect (μ*)"), strong},
                 {&Sensitivity::direct, "mu", RankingChart::tr("mean effect, with its sign (μ)"), other}}};
    return {{{&Sensitivity::overall, "total", RankingChart::tr("total, with interactions"), strong},
             {&Sensitivity::direct, "first_order", RankingChart::tr("by itself (first order)"), other}}};
}

} // namespace

PlotContent rankingChart(const SweepDigest& digest) {
    const Experiment& experiment = *digest.experiment;
    const bool isMorris = experiment.settings().sampling == Sampling::Morris;
    const std::vector<Sensitivity> ranked = sensitivitiesOf(experiment, digest.column);
    const auto keyOf = [&](const Sensitivity& row) -> const Key& {
        return experiment.variations()[row.axis].key;
    };
    const auto textOf = [&](double value) {
        return isMorris ? SweepWords::figureText(digest.figure, value) : QLocale().toString(value, 'f', 3);
    };

    PlotContent content{.title = SweepWords::figureTitle(digest.figure),
                        .remark = ranked.empty()
                                      ? RankingChart::tr("Too few runs are done for a ranking.")
                                      : RankingChart::tr("What moves it most, with 95 % intervals")};
    QStringList names;
    for (const Sensitivity& row : ranked)
        names.append(SweepWords::nameOf(keyOf(row)));
    content.y = rowAxis(names);
    content.table.add("parameter", 0, ranked, [&](const Sensitivity& row) { return formatKey(keyOf(row)); });

    double least = 0;
    double most = 0;
    double offset = kBarHeight / 2;
    for (const Series& series : seriesOf(isMorris)) {
        content.key.push_back({series.name, series.colour});
        for (std::size_t row = 0; row < ranked.size(); ++row) {
            const Measure& measure = ranked[row].*series.measure;
            const double y = offset - 0.5 - static_cast<double>(row);
            const QString text = RankingChart::tr("%1\n%2: %3\n95 % interval: %4 to %5")
                                     .arg(names[static_cast<qsizetype>(row)], series.name,
                                          textOf(measure.value), textOf(measure.low), textOf(measure.high));
            content.shapes.push_back(
                {QRectF(0, y - kBarHeight / 2, measure.value, kBarHeight), series.colour, {text}});
            content.dots.push_back({{measure.value, y}, {}, {measure.low, y, measure.high, y}});
            least = std::min({least, measure.value, measure.low});
            most = std::max({most, measure.value, measure.high});
        }
        for (const auto& [ending, part] :
             {std::pair("", &Measure::value), {"_low", &Measure::low}, {"_high", &Measure::high}})
            content.table.add(
                series.column + ending, kFigureDecimals, ranked,
                [&, number = part](const Sensitivity& row) { return row.*series.measure.*number; });
        offset -= kBarHeight;
    }
    content.readDot = [bars = content.shapes](std::size_t dot) { return bars[dot].reading; };
    content.x = figureAxis(isMorris ? digest.figure : std::string(), least, most);
    content.x.caption = isMorris ? RankingChart::tr("Change in the figure over the parameter's whole range")
                                 : RankingChart::tr("Sobol index: its share of the figure's variance");
    if (static_cast<double>(ranked.size()) > kRowsInView)
        content.firstView = {content.x.from, -kRowsInView, content.x.to - content.x.from, kRowsInView};
    return content;
}

} // namespace workaday
