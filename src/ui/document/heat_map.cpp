#include "ui/document/heat_map.h"

#include "analysis/survey.h"
#include "city/atlas.h"
#include "record/moment.h"
#include "ui/document/colours.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <numeric>

namespace workaday {
namespace {

constexpr double kMetresPerPixel = 0.7;
constexpr int kMostPixels = 2048;
/// So that walls and eaves take the colour of their building.
constexpr double kEaves = 1.2;

/// Calls `paint` with each value's index and colour, the highest last. The scale is the square root's, or a
/// few busy places would leave all the rest dark.
HeatMap heatOf(const City& city, const QString& title, const std::vector<double>& values,
               const std::function<void(QPainter&, std::size_t, const QColor&)>& paint) {
    const double top = values.empty() ? 0 : std::ranges::max(values);
    const auto label = [&](double value) { return QLocale().toString(value, 'f', top < 40 ? 1 : 0); };
    const double reach = std::max(city.bounds.high.x, city.bounds.high.y) + 10;
    const int side = std::min(kMostPixels, static_cast<int>(2 * reach / kMetresPerPixel));
    HeatMap map{QImage(side, side, QImage::Format_RGBA8888_Premultiplied),
                reach,
                title,
                label(top / 4),
                label(top),
                {},
                {}};
    map.picture.fill(Qt::transparent);

    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return values[index]; });
    QPainter painter(&map.picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(side / (2 * reach), -side / (2 * reach));
    for (const std::size_t index : order)
        if (values[index] > 0)
            paint(painter, index, HeatMap::colourAt(std::sqrt(values[index] / top)));
    painter.end();
    return map;
}

QPointF pointOf(Vec2 point) {
    return {point.x, point.y};
}

void paintFootprint(QPainter& painter, const Shape& footprint, const QColor& colour) {
    QPainterPath path;
    for (const Polygon& polygon : footprint) {
        for (const Ring& ring : polygon.rings) {
            path.moveTo(pointOf(ring.back()));
            for (const Vec2 corner : ring)
                path.lineTo(pointOf(corner));
        }
    }
    painter.fillPath(path, colour);
    painter.strokePath(path, QPen(colour, 2 * kEaves));
}

} // namespace

void PlaceMood::add(const PerCause<float>& more, int morePeople) {
    people += morePeople;
    for (const Cause cause : losses.ids())
        losses[cause] += more[cause];
}

double PlaceMood::lost() const {
    return std::min(1.0,
                    std::accumulate(losses.items.begin(), losses.items.end(), 0.0) / std::max(1, people));
}

Cause PlaceMood::chiefCause() const {
    const auto* greatest = std::ranges::max_element(losses.items);
    return lost() < 0.005 ? Cause() : Cause(static_cast<std::size_t>(greatest - losses.items.begin()));
}

QString PlaceMood::inWords() const {
    if (people == 0)
        return {};
    const int happiness = qRound(100 * (1 - lost()));
    if (!chiefCause())
        return QCoreApplication::translate("HeatMap", "%1 % happy").arg(happiness);
    return QCoreApplication::translate("HeatMap", "%1 % happy: %2")
        .arg(happiness)
        .arg(QString::fromStdString(translated(kCauseLabels[chiefCause()])));
}

HeatMap HeatMap::ofMoods(const Moment& moment) {
    const World& world = moment.world();
    HeatMap map;
    map.title = QCoreApplication::translate("HeatMap", "Unhappiness at home and at work");
    map.moods = IdVector<PlaceId, PlaceMood>(world.city().places.size());
    for (const PersonId person : moment.everyone()) {
        const Standing& standing = moment.people().commons()->standingOf(person);
        const Population::Particulars& own = world.population().particularsOf(person);
        if (standing.isAbsent || own.isHomeless)
            continue;
        map.moods[own.home].add(standing.lost, 1);
        if (own.workplace && own.workplace != own.home)
            map.moods[own.workplace].add(standing.lost, 1);
        if (standing.happiness() < world.scenario().happiness.unhappyBelow && standing.chiefCause())
            ++map.unhappy[standing.chiefCause()];
    }
    return map;
}

HeatMap HeatMap::ofPresence(const Survey& survey) {
    const City& city = survey.world->city();
    std::vector<double> values;
    for (const Survey::Occupancy& occupancy : survey.occupancy)
        values.push_back(occupancy.mean);
    return heatOf(city, QCoreApplication::translate("HeatMap", "People there, on average"), values,
                  [&](QPainter& painter, std::size_t place, const QColor& colour) {
                      const BuildingId building = city.places[PlaceId(place)].building;
                      if (const Structure* mapped = building ? structureOf(city, building) : nullptr)
                          return paintFootprint(painter, mapped->footprint, colour);
                      const Rect area = city.places[PlaceId(place)].grounds.grown(kEaves);
                      painter.fillRect(QRectF(pointOf(area.low), pointOf(area.high)), colour);
                  });
}

HeatMap HeatMap::ofFootfall(const Survey& survey) {
    const City& city = survey.world->city();
    std::vector<double> values;
    for (const double walkers : survey.footfall)
        values.push_back(walkers / countOf(survey.period.length(), kHour));
    return heatOf(city, QCoreApplication::translate("HeatMap", "Walkers an hour"), values,
                  [&](QPainter& painter, std::size_t index, const QColor& colour) {
                      const Edge& edge = city.walks.edges[EdgeId(index)];
                      painter.setPen(QPen(colour, city.pavementWidth + 1, Qt::SolidLine, Qt::RoundCap));
                      painter.drawLine(pointOf(city.walks.nodes[edge.a]), pointOf(city.walks.nodes[edge.b]));
                  });
}

/// Lighter at each step, so that it reads without its hues.
QColor HeatMap::colourAt(double position) {
    constexpr std::array<QRgb, 5> kSteps{0x3a2a8c, 0x9030a0, 0xdd4d62, 0xfa9a32, 0xfdf36a};
    return colourAlong(kSteps, position);
}

} // namespace workaday
