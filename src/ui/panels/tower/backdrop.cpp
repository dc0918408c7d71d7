#include "ui/panels/tower/backdrop.h"

#include "ui/document/colours.h"
#include "ui/document/heat_map.h"
#include "ui/document/wording.h"
#include "ui/panels/tower/shafts.h"

#include <QCoreApplication>
#include <QPainter>

namespace workaday {
namespace {

/// "Harbour Noodles", "flat 61C"
QString nameOf(PlaceId unit, const World& world) {
    const City& city = world.city();
    if (!city.places[unit].name.empty())
        return QString::fromStdString(city.places[unit].name);
    return QString::fromStdString(world.kindOf(unit).name) + ' ' +
           QString::fromStdString(city.addressOf(unit)).section(' ', -1);
}

class Draughtsman {
public:
    Draughtsman(const Backdrop& backdrop, QPainter& painter)
        : backdrop_(backdrop), section_(*backdrop.section), design_(section_.design()), lens_(backdrop.lens),
          inks_(backdrop.palette), painter_(painter), metrics_(backdrop.font),
          whole_{0, static_cast<double>(design_.tiles)} {}

    void paint() const {
        painter_.setFont(backdrop_.font);
        paintOutdoors();
        paintFloorNumbers();
        paintKinds();
        painter_.setClipRect(lens_.area.adjusted(-2, 0, 2, 0));
        const QRect shell = lens_.boxOf(whole_, 0, design_.floors);
        painter_.fillRect(shell.adjusted(-2, -3, 2, 2), inks_.frame);
        painter_.fillRect(shell, inks_.hall);
        for (std::size_t index = 0; index < section_.units().size(); ++index)
            if (const PlaceId unit = section_.units()[index]; lens_.shows(section_.placeOf(unit).floor))
                paintUnit(unit, backdrop_.upkeep[index]);
        paintSlabsAndWalls();
        paintEntrance();
        for (const Section::Shaft& shaft : section_.shafts())
            if (!shaft.isRemoved)
                paintShaft(painter_, shaft, section_, lens_, inks_);
    }

private:
    bool isRoomy() const { return lens_.floorHeight >= kRoomyFloor; }

    QColor colourOfKind(PlaceId unit) const {
        const World& world = section_.world();
        return colourOf(statusOf(findNamed(world.scenario().activities, world.kindOf(unit).activity)), world);
    }

    void paintOutdoors() const {
        const QRect all(QPoint(), backdrop_.size);
        QLinearGradient sky(all.topLeft(), all.bottomLeft());
        sky.setColorAt(0, inks_.zenith);
        sky.setColorAt(1, inks_.horizon);
        painter_.fillRect(all, sky);
        if (const int street = qRound(lens_.origin.y()); street < all.height())
            painter_.fillRect(all.adjusted(0, street, 0, 0), inks_.ground);
    }

    void paintFloorNumbers() const {
        int step = 1;
        for (const int wider : {2, 5, 10, 20, 50})
            step = step * lens_.floorHeight < 1.3 * metrics_.height() ? wider : step;
        painter_.setPen(inks_.faintText);
        for (int floor = 0; floor < design_.floors; floor += step) {
            const double y = lens_.pixelOf(0, floor + 0.5).y();
            if (y > lens_.area.top() + 4 && lens_.shows(floor))
                painter_.drawText(QRectF(0, y - 20, lens_.area.left() - 6, 40),
                                  Qt::AlignRight | Qt::AlignVCenter, QString::number(floor));
        }
    }

    /// Down the right side, what each run of floors begins with, if the word fits.
    void paintKinds() const {
        const std::vector<PlaceId>& units = section_.units();
        const auto kindAt = [&](std::size_t index) { return section_.placeOf(units[index]).kind; };
        for (std::size_t first = 0, end = 0; first < units.size(); first = end) {
            while (end < units.size() && kindAt(end) == kindAt(first))
                ++end;
            const QRectF run = QRectF(lens_.boxOf(whole_, section_.placeOf(units[first]).floor,
                                                  section_.placeOf(units[end - 1]).floor + 1))
                                   .intersected(lens_.area);
            const QString word = QString::fromStdString(section_.world().kindOf(units[first]).name);
            if (run.height() < metrics_.horizontalAdvance(word) + 8)
                continue;
            painter_.save();
            painter_.translate(lens_.area.right() + 3, run.bottom());
            painter_.rotate(-90);
            painter_.drawText(QRectF(0, 0, run.height(), metrics_.height()), Qt::AlignCenter, word);
            painter_.restore();
        }
    }

    void paintUnit(PlaceId unit, Upkeep upkeep) const {
        const QRect box = lens_.boxOf(section_.placeOf(unit));
        const PlaceMood felt = backdrop_.overlay ? backdrop_.overlay->moodAt(unit) : PlaceMood();
        const PlaceMood* mood = backdrop_.overlay ? &felt : nullptr;
        if (!mood)
            painter_.fillRect(box, upkeep == Upkeep::Vacant ? inks_.hall : inks_.tinted(colourOfKind(unit)));
        else if (mood->people > 0)
            paintMood(box, *mood);
        if (upkeep != Upkeep::Sound)
            paintUpkeep(box, upkeep);
        painter_.fillRect(box.left(), box.top(), 1, box.height(), inks_.slab);
        painter_.fillRect(box.right() + 1, box.top(), 1, box.height(), inks_.slab);
        if (isRoomy()) {
            const QSizeF door(0.27 * lens_.floorHeight, 0.56 * lens_.floorHeight);
            const auto [head, room] = section_.doorOf(unit);
            const QPointF foot = lens_.pixelOf(head, section_.placeOf(unit).floor);
            QColor faint = inks_.slab;
            faint.setAlpha(70);
            painter_.fillRect(QRectF(foot - QPointF(room > 0 ? 0 : door.width(), door.height()), door),
                              faint);
        }
        if (lens_.floorHeight >= metrics_.height())
            paintName(unit, upkeep, mood);
    }

    /// A bar, as long as the share of happiness that is lost. With room for words it leaves them the top.
    void paintMood(QRect box, const PlaceMood& mood) const {
        painter_.fillRect(box, inks_.isDark ? QColor(0x5c6472) : inks_.room);
        if (lens_.floorHeight >= metrics_.height())
            box.setTop(std::min(box.top() + metrics_.height(), box.bottom() - 4));
        box.setWidth(qRound(box.width() * mood.lost()));
        if (mood.chiefCause())
            painter_.fillRect(box, colourOf(mood.chiefCause()));
    }

    /// Hatched, so that neither depends on a colour.
    void paintUpkeep(const QRect& box, Upkeep upkeep) const {
        QColor ink = upkeep == Upkeep::Vacant ? inks_.frame : inks_.warning;
        ink.setAlpha(isRoomy() ? 80 : 190);
        painter_.setBrushOrigin(lens_.origin);
        painter_.fillRect(box,
                          QBrush(ink, upkeep == Upkeep::Vacant ? Qt::BDiagPattern : Qt::DiagCrossPattern));
    }

    void paintName(PlaceId unit, Upkeep upkeep, const PlaceMood* mood) const {
        const int floor = section_.placeOf(unit).floor;
        QRect room = lens_.boxOf(section_.clearIn(unit), floor, floor + 1);
        room.setLeft(std::max(room.left(), qRound(lens_.area.left())) + 4);
        room.setRight(std::min(room.right(), qRound(lens_.area.right())) - 2);
        const QString name = nameOf(unit, section_.world());
        const QString news = upkeep != Upkeep::Sound ? wordFor(upkeep) : mood ? mood->inWords() : QString();
        const QString both = news.isEmpty() ? name : name + QStringLiteral(" · ") + news;
        const bool fits = news.isEmpty() || metrics_.horizontalAdvance(both) <= room.width();
        const bool isCauseCut = upkeep == Upkeep::Sound && mood && mood->chiefCause() &&
                                metrics_.horizontalAdvance(news) > room.width();
        const QString alone = isCauseCut ? Wording::briefly(mood->chiefCause()) : news;
        if (room.width() < 5 * metrics_.averageCharWidth())
            return;
        painter_.setPen(upkeep == Upkeep::RunDown ? inks_.warning : mood ? inks_.text : inks_.faintText);
        painter_.drawText(
            room.left(), room.top() + metrics_.ascent() + (isRoomy() ? 1 : 0),
            metrics_.elidedText((fits ? both : alone).simplified(), Qt::ElideRight, room.width()));
    }

    void paintSlabsAndWalls() const {
        const FloorGraph& graph = section_.world().floorsOf(section_.tower()).graph();
        QColor slab = inks_.slab;
        slab.setAlpha(isRoomy() ? 255 : lens_.floorHeight > 3 ? 110 : 40);
        for (int floor = 0; floor < design_.floors; ++floor) {
            if (!lens_.shows(floor))
                continue;
            const QRect box = lens_.boxOf(whole_, floor, floor + 1);
            painter_.fillRect(box.left(), box.bottom() + 1, box.width(), lens_.floorHeight >= 30 ? 2 : 1,
                              slab);
            if (const int wall = graph.wallOn(floor); wall > 0)
                painter_.fillRect(qRound(lens_.pixelOf(wall, 0).x()) - 1, box.top(), 3, box.height(),
                                  inks_.frame);
        }
    }

    /// Steps down from the street door.
    void paintEntrance() const {
        const QPoint sill = lens_.pixelOf(design_.entrance().tile, 0).toPoint();
        for (int step = 0; step < 3; ++step)
            painter_.fillRect(sill.x() - 7 - 3 * step, sill.y() + 3 + 3 * step, 14 + 6 * step, 2, inks_.slab);
    }

    const Backdrop& backdrop_;
    const Section& section_;
    const TowerDesign& design_;
    const Lens& lens_;
    Inks inks_;
    QPainter& painter_;
    QFontMetrics metrics_;
    Reach whole_;
};

} // namespace

Upkeep upkeepOf(PlaceId unit, const Commons& commons, const Scenario& scenario) {
    const PlaceState& state = commons.places[unit];
    if (state.isVacant)
        return Upkeep::Vacant;
    return state.isRunDown(scenario.upkeep) ? Upkeep::RunDown : Upkeep::Sound;
}

QString wordFor(Upkeep upkeep) {
    if (upkeep == Upkeep::Sound)
        return {};
    return upkeep == Upkeep::Vacant ? QCoreApplication::translate("Backdrop", "vacant")
                                    : QCoreApplication::translate("Backdrop", "run down");
}

void Backdrop::paintOn(QPixmap& picture) const {
    if (picture.size() != size * pixelRatio)
        picture = QPixmap(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    QPainter painter(&picture);
    Draughtsman(*this, painter).paint();
}

} // namespace workaday
