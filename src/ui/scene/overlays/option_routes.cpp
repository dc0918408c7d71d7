#include "ui/scene/overlays/option_routes.h"

#include "analysis/term_words.h"
#include "routing/router.h"
#include "ui/document/colours.h"
#include "ui/scene/overlays/ribbon.h"

#include <QFontMetrics>
#include <QGuiApplication>

#include <set>

namespace workaday {
namespace {

enum Role { WordsRole = Qt::UserRole, ColourRole, IsChosenRole, IsInViewRole, PixelRole };

constexpr std::size_t kMostRoutes = 8;
/// As OptionTag.qml lays one out.
constexpr QSizeF kTagPadding(30, 6);

std::vector<Vec2> pathTo(const World& world, Spot from, PlaceId place) {
    const City& city = world.city();
    std::vector<Vec2> points{city.walks.pointOf(from)};
    for (const Route::Stretch& stretch : world.router().route(from, city.places[place].door).stretches)
        points.push_back(city.walks.pointOf({stretch.edge, stretch.to}));
    points.push_back(city.places[place].grounds.nearestTo(points.back()));
    return points;
}

} // namespace

OptionRoutes::OptionRoutes(QObject* parent)
    : QObject(parent), ribbons_(makeGeometry({}, this)), tags_(new QStandardItemModel(this)) {
    tags_->setItemRoleNames({{WordsRole, "words"},
                             {ColourRole, "colour"},
                             {IsChosenRole, "isChosen"},
                             {IsInViewRole, "isInView"},
                             {PixelRole, "pixel"}});
}

/// Tags are used again, since making one anew costs QML much more than changing it.
void OptionRoutes::show(const Explanation* explanation) {
    Mesh mesh;
    anchors_.clear();
    const bool hadRibbons = std::exchange(hasRibbons_, false);
    std::set<std::pair<TowerId, ActivityId>> towersTagged;
    for (const Explanation::Option& option :
         explanation ? std::span(explanation->options) : std::span<const Explanation::Option>()) {
        const auto [place, distance] = option.intention.destination;
        if (!option.score || !place || (anchors_.size() >= kMostRoutes && !option.isChosen))
            continue;
        const World& world = explanation->thought.people.world();
        // A tower's units share its door, so the best stands for the rest.
        if (const TowerId tower = world.city().places[place].tower;
            tower && !towersTagged.emplace(tower, option.intention.activity).second && !option.isChosen)
            continue;
        const QColor colour = colourOf(statusOf(option.intention.activity), world);
        if (distance > 0) {
            const std::vector<Vec2> path = pathTo(world, explanation->spot, place);
            addRibbon(mesh, path, kRibbonEdge, option.isChosen ? 1.0F : 0.6F, option.isChosen ? 10 : 0);
            addRibbon(mesh, path, colour.rgb(), option.isChosen ? 0.75F : 0.35F,
                      option.isChosen ? 11.0 : static_cast<double>(kMostRoutes - anchors_.size()));
            hasRibbons_ = true;
        }
        const auto row = static_cast<int>(anchors_.size());
        anchors_.push_back(lift(world.city().places[place].grounds.nearestTo(
                                    world.city().walks.nodes[world.city().places[place].door]),
                                0));
        const std::string words = std::string(nameOf(statusOf(option.intention.activity), world.scenario())) +
                                  ' ' + formatScore(*option.score);
        const bool isNew = row == tags_->rowCount();
        QStandardItem* tag = isNew ? new QStandardItem : tags_->item(row);
        tag->setData(QString::fromStdString(words), WordsRole);
        tag->setData(colour, ColourRole);
        tag->setData(option.isChosen, IsChosenRole);
        if (isNew) {
            tag->setData(false, IsInViewRole);
            tag->setData(QVector2D(), PixelRole);
            tags_->appendRow(tag);
        }
    }
    if (hasRibbons_)
        mesh.packed().uploadTo(*ribbons_);
    if (hasRibbons_ != hadRibbons)
        emit changed();
}

/// A tag that would cover a better one moves down.
void OptionRoutes::placeTags(const Viewpoint& viewpoint, std::optional<QPointF> nameFoot) {
    const QFontMetrics metrics(QGuiApplication::font());
    std::vector<QRectF> taken;
    if (const double line = metrics.height(); nameFoot)
        taken.emplace_back(*nameFoot - QPointF(4 * line, 2 * line), QSizeF(8 * line, 2 * line));
    for (int row = 0; row < tags_->rowCount(); ++row) {
        QStandardItem& tag = *tags_->item(row);
        const auto index = static_cast<std::size_t>(row);
        const std::optional<QPointF> pixel =
            index < anchors_.size() ? viewpoint.project(anchors_[index]) : std::nullopt;
        tag.setData(pixel.has_value(), IsInViewRole);
        if (!pixel)
            continue;
        QRectF box(*pixel, QSizeF(metrics.averageCharWidth() *
                                      static_cast<double>(tag.data(WordsRole).toString().size()),
                                  metrics.height()) +
                               kTagPadding);
        box.translate(-box.width() / 2, 6);
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            box.translate(0, 2);
        taken.push_back(box);
        tag.setData(QVector2D(QPointF(std::round(box.center().x()), std::round(box.top()))), PixelRole);
    }
}

} // namespace workaday
