#include "ui/panels/tower/cut_away.h"

#include "ui/document/document.h"
#include "ui/document/heat_map.h"
#include "ui/document/look.h"
#include "ui/panels/tower/tool_box.h"

#include <QPainter>
#include <QToolButton>

namespace workaday {
namespace {

constexpr std::chrono::milliseconds kGlideInterval(16);
constexpr int kHeadingPadding = 4;

/// With room above it for more floors.
TowerDesign withHeadroom(TowerDesign design) {
    design.floors += std::max(3, design.floors / 5);
    return design;
}

} // namespace

CutAway::CutAway(Document& document)
    : document_(document), tools_(new TowerToolBox(document, this)), toolButton_(new QToolButton(this)) {
    setObjectName("cutAway");
    setAccessibleName(tr("The tower, cut away"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 160);
    sinceDrawn_.start();
    glideTimer_.setSingleShot(true);
    glideTimer_.setInterval(kGlideInterval);
    const auto redraw = qOverload<>(&QWidget::update);
    connect(&glideTimer_, &QTimer::timeout, this, redraw);
    connect(&document.playback(), &Playback::advanced, this, redraw);
    connect(&document.playback(), &Playback::jumped, this, &CutAway::wake);
    connect(&document, &Document::heatMapChanged, this, redraw);
    connect(&document, &Document::runStarted, this, &CutAway::forgetRun);
    connect(&document, &Document::selectionChanged, this, [this] {
        hasNewSelection_ = true;
        wake();
    });
    connect(&document, &Document::scenarioReplaced, this, [this] { hasNewEntries_ = true; });
    makeTools();
}

int CutAway::headingHeight() const {
    return 2 * fontMetrics().height() + 2 * kHeadingPadding;
}

void CutAway::settle() {
    catchUp(std::numeric_limits<double>::infinity());
    update();
}

void CutAway::forgetRun() {
    section_.reset();
    work_.reset();
    anchor_.reset();
    occupants_ = {};
    bustle_ = {};
    backdrop_ = {};
    update();
}

/// A glide that begins after a rest must not count the rest as time gone by.
void CutAway::wake() {
    if (!glideTimer_.isActive() && !document_.playback().isPlaying())
        sinceDrawn_.start();
    update();
}

/// The one that the selection is in or is heading for, or else the one that it had, while that stands.
TowerId CutAway::wantedTower() const {
    const Moment& moment = document_.moment();
    PlaceId place = document_.selection().place;
    if (const PersonId id = document_.selection().person) {
        if (moment.situationOf(id).isInTransit())
            return moment.person(id).memory()->passage.tower;
        place = moment.situationOf(id).place;
    }
    if (place && moment.world().city().places[place].tower)
        return moment.world().city().places[place].tower;
    const City& city = moment.world().city();
    const auto stands = [&](TowerId tower) { return !city.buildings[city.towers[tower].building].isGone; };
    const TowerId shown = section_ ? section_->tower() : TowerId(0);
    for (const TowerId other : city.towers.ids())
        if (!stands(shown) && stands(other))
            return other;
    return shown;
}

void CutAway::catchUp(double seconds) {
    const Moment& moment = document_.moment();
    if (moment.world().city().towers.empty())
        return;
    const TowerId tower = wantedTower();
    if (std::exchange(hasNewEntries_, false) || !section_ || section_->tower() != tower ||
        &section_->world() != &moment.world()) {
        section_ = std::make_shared<const Section>(moment.sharedWorld(), tower, document_.scenario());
        planned_.reset();
    }
    try {
        bustle_ = occupants_.arrange(document_.record(), document_.playback().shown(), *section_);
    } catch (const std::runtime_error& error) { // a part of the record that is in a file cannot be read
        bustle_ = {};
        QTimer::singleShot(0, this, [this, reason = QString::fromUtf8(error.what())] {
            document_.playback().stopAfterFailure(reason);
        });
    }
    const QFontMetrics small(smallFont(font()));
    rig_.setTower(tools_->tool() == TowerTool::Floors ? withHeadroom(section_->design())
                                                      : section_->design());
    rig_.setArea(rect().adjusted(small.horizontalAdvance(QString::number(section_->design().floors - 1)) + 12,
                                 headingHeight() + (hasTool() ? tools_->height() : 0), -small.height() - 5,
                                 0));
    aimAtSelection();
    if (rig_.advance(seconds) && !document_.playback().isPlaying())
        glideTimer_.start();
    followStroke();
}

void CutAway::aimAtSelection() {
    const Selection& selection = document_.selection();
    const Occupant* occupant = selection.person ? bustle_.find(selection.person) : nullptr;
    if (occupant && selection.isFollowing)
        rig_.follow(occupant->person, {occupant->tile, occupant->level + 0.4});
    else
        rig_.stopFollowing();
    if (!std::exchange(hasNewSelection_, false) || !selection.place)
        return;
    if (const Place& unit = section_->placeOf(selection.place); unit.tower && !underMouse())
        rig_.reveal({static_cast<double>(unit.perch().tile), unit.floor + 0.5});
}

void CutAway::paintEvent(QPaintEvent* /*event*/) {
    document_.playback().ledger().charge(FramePart::Panels, [this] { paintFrame(); });
}

void CutAway::paintFrame() {
    const double seconds = static_cast<double>(sinceDrawn_.nsecsElapsed()) * 1e-9;
    sinceDrawn_.start();
    catchUp(seconds);
    QPainter painter(this);
    if (!section_)
        return painter.fillRect(rect(), palette().window());
    paintBackdrop(painter);
    paintHeading(painter);
    const Inks inks(palette());
    painter.setFont(backdrop_.font);
    painter.setClipRect(backdrop_.lens.area.toRect().adjusted(-2, 0, 2, 0));
    // From afar the seated would hide the overlay's bars.
    const bool showsStayers = !backdrop_.overlay || backdrop_.lens.floorHeight >= 2 * fontMetrics().height();
    bustlePainter_.paint(painter, bustle_, section_->world(), backdrop_.lens, inks, showsStayers);
    paintSelection(painter, inks);
    paintWork(painter, inks);
}

void CutAway::paintBackdrop(QPainter& painter) {
    const std::shared_ptr<const HeatMap>& map = document_.heatMap();
    Backdrop wanted{section_,  lens(),
                    {},        map && map->showsMoods() ? map : nullptr,
                    palette(), smallFont(font()),
                    size(),    devicePixelRatioF()};
    for (const PlaceId unit : section_->units())
        wanted.upkeep.push_back(
            upkeepOf(unit, *document_.moment().people().commons(), section_->world().scenario()));
    if (wanted != backdrop_) {
        backdrop_ = std::move(wanted);
        backdrop_.paintOn(backdropPicture_);
    }
    painter.drawPixmap(0, 0, backdropPicture_);
}

void CutAway::paintHeading(QPainter& painter) const {
    const QRect band(0, 0, width(), headingHeight());
    painter.fillRect(band, palette().window());
    const QRect room = band.adjusted(8, kHeadingPadding, -toolButton_->width() - 6, -kHeadingPadding);
    const auto write = [&](const QString& text, const QFont& face, const QColor& ink, Qt::Alignment where) {
        painter.setFont(face);
        painter.setPen(ink);
        painter.drawText(room, static_cast<int>(where) | Qt::TextSingleLine,
                         QFontMetrics(face).elidedText(text, Qt::ElideRight, room.width()));
    };
    const City& city = section_->world().city();
    const Place& door = city.places[city.firstUnitOf(section_->tower())];
    QFont bold = font();
    bold.setBold(true);
    write(tr("%1, %2 %3")
              .arg(QString::fromStdString(section_->design().name), QString::number(door.number),
                   QString::fromStdString(city.streets[door.street].name)),
          bold, palette().color(QPalette::WindowText), Qt::AlignTop);
    write(section_->building().isGone ? tr("Demolished")
                                      : tr("%L1 inside · %L2 at lifts · %L3 in line")
                                            .arg(bustle_.people.size())
                                            .arg(bustle_.atLifts)
                                            .arg(bustle_.atDoors),
          backdrop_.font, mutedText(palette()), Qt::AlignBottom);
}

void CutAway::paintSelection(QPainter& painter, const Inks& inks) const {
    const Selection& selection = document_.selection();
    const Lens& shown = backdrop_.lens;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inks.selection, 2));
    painter.setBrush(Qt::NoBrush);
    QRectF marked;
    QString name;
    if (const Occupant* occupant = selection.person ? bustle_.find(selection.person) : nullptr) {
        const QRectF box = boxOf(*occupant, shown);
        const double radius = std::max(6.0, box.height() * 0.68);
        marked = QRectF(box.center(), QSizeF()).adjusted(-radius, -radius, radius, radius);
        painter.drawEllipse(marked);
        name = QString::fromStdString(document_.moment().person(selection.person).name());
    } else if (selection.place && section_->placeOf(selection.place).tower == section_->tower() &&
               !section_->placeOf(selection.place).isGone()) {
        marked = shown.boxOf(section_->placeOf(selection.place));
        painter.drawRect(marked);
        name = document_.wording()->titleOf(selection.place).simplified();
    }
    if (!marked.intersects(shown.area))
        return;
    const QFontMetrics metrics = painter.fontMetrics();
    name = metrics.elidedText(name, Qt::ElideRight, qRound(shown.area.width()) - 16);
    QRectF pill(0, 0, metrics.horizontalAdvance(name) + 14, metrics.height() + 4);
    // A rider's car has its load written over it.
    const double gap = selection.person && document_.moment().situationOf(selection.person).leg == Leg::Riding
                           ? 0.2 * shown.floorHeight + metrics.height()
                           : 3;
    const double above = marked.top() - gap - pill.height();
    pill.moveTo(std::round(std::max(shown.area.left(), std::min(marked.center().x() - pill.width() / 2,
                                                                shown.area.right() - pill.width()))),
                std::round(above >= shown.area.top() ? above : marked.bottom() + 3));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(Inks::kCaption));
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.setPen(Qt::white);
    painter.drawText(pill, Qt::AlignCenter, name);
}

} // namespace workaday
