// How the cut-away is edited: it follows a tool's stroke, shows what that would do, and does it.
#include "ui/document/look.h"
#include "ui/panels/playhead_change.h"
#include "ui/panels/tower/cut_away.h"
#include "ui/panels/tower/tool_box.h"

#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace workaday {
namespace {

TowerStroke::Cell cellAt(QPointF point) {
    return {static_cast<int>(std::floor(point.y())), static_cast<int>(std::floor(point.x()))};
}

/// Beside the pointer, and within the area.
void paintCallout(QPainter& painter, const QString& text, QPointF pointer, const QRectF& area) {
    constexpr double kPadding = 5;
    constexpr double kClearance = 16;
    QRectF box = painter.boundingRect(QRectF(0, 0, area.width() - 4 * kPadding, 0), Qt::TextWordWrap, text)
                     .adjusted(-kPadding, -kPadding / 2, kPadding, kPadding / 2);
    const double above = pointer.y() - kClearance - box.height();
    const double top = above >= area.top() ? above : std::max(area.top(), pointer.y() + kClearance);
    box.moveTo(std::round(std::max(area.left(),
                                   std::min(pointer.x() - box.width() / 2, area.right() - box.width()))),
               std::round(std::min(top, area.bottom() - box.height())));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(Inks::kCaption));
    painter.drawRoundedRect(box, kPadding, kPadding);
    painter.setPen(Qt::white);
    painter.drawText(box.adjusted(kPadding, 0, 1 - kPadding, 0), Qt::AlignVCenter | Qt::TextWordWrap, text);
}

} // namespace

QMenu& CutAway::toolMenu() const {
    return tools_->menu();
}

void CutAway::makeTools() {
    toolButton_->setObjectName("editTower");
    toolButton_->setText(tr("Edit"));
    toolButton_->setToolTip(tr("Add or remove floors, units, stairs, escalators and lifts"));
    toolButton_->setMenu(&tools_->menu());
    toolButton_->setPopupMode(QToolButton::InstantPopup);
    toolButton_->setFocusPolicy(Qt::TabFocus);
    connect(tools_, &TowerToolBox::changed, this, [this] {
        if (hasTool() && !hasMouseTracking())
            setFocus(); // so that Escape puts the tool down
        if (!hasTool())
            anchor_.reset();
        setMouseTracking(hasTool());
        setCursor(hasTool() ? Qt::CrossCursor : Qt::ArrowCursor);
        planned_.reset();
        placeTools();
        wake();
    });
}

bool CutAway::hasTool() const {
    return tools_->tool() != TowerTool::None;
}

void CutAway::placeTools() {
    const QSize button = toolButton_->sizeHint();
    toolButton_->setGeometry(
        {QPoint(width() - button.width() - 4, (headingHeight() - button.height()) / 2), button});
    tools_->setGeometry(0, headingHeight(), width(), tools_->heightForWidth(width()));
}

void CutAway::resizeEvent(QResizeEvent* /*event*/) {
    placeTools();
}

void CutAway::leaveEvent(QEvent* /*event*/) {
    if (!anchor_)
        hover_.reset();
    update();
}

void CutAway::hideEvent(QHideEvent* /*event*/) {
    hover_.reset();
    anchor_.reset();
}

void CutAway::followStroke() {
    if (!hasTool() || !hover_ || (!anchor_ && !lens().area.contains(*hover_))) {
        planned_.reset();
        work_.reset();
        return;
    }
    const QPointF point = anchor_ && !isDragging_ ? *anchor_ : lens().pointAt(*hover_);
    const TowerStroke stroke{tools_->tool(), tools_->kind(), cellAt(anchor_.value_or(point)), cellAt(point)};
    if (std::exchange(planned_, stroke) != stroke)
        work_ = planWork(stroke, *section_, document_);
}

void CutAway::finishStroke() {
    planned_.reset(); // the scenario can be ahead of the world that it was planned in
    catchUp(0);
    const std::optional<TowerWork> work = work_;
    anchor_.reset();
    if (work && work->objection.isEmpty()) {
        hover_.reset(); // or the next preview would cover what has just been made
        reviseAtPlayhead(document_, work->step, work->change);
    }
    update();
}

/// What goes or cannot be done is hatched, so that neither depends on a colour.
void CutAway::paintWork(QPainter& painter, const Inks& inks) const {
    if (!work_ || !hover_)
        return;
    const Lens& shown = backdrop_.lens;
    const bool isRefused = !work_->objection.isEmpty();
    const QColor ink = isRefused || work_->isRemoval ? inks.warning : palette().color(QPalette::Link);
    QColor wash = ink;
    wash.setAlpha(isRefused ? 40 : 110);
    const auto paintPart = [&](Reach reach, Extent floors) {
        const QRect box = shown.boxOf(reach, floors.first, floors.end);
        painter.fillRect(box, wash);
        if (isRefused || work_->isRemoval)
            painter.fillRect(box, QBrush(ink, isRefused ? Qt::DiagCrossPattern : Qt::FDiagPattern));
        painter.drawRect(box);
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink, work_->parts.size() > 1 ? 1 : 2, isRefused ? Qt::DashLine : Qt::SolidLine));
    if (work_->parts.empty())
        paintPart(work_->reach, work_->floors);
    for (const auto& [floors, tiles] : work_->parts)
        paintPart(Reach::of(tiles), floors);
    paintCallout(painter, isRefused ? tr("⚠ %1").arg(work_->objection) : work_->caption, *hover_, shown.area);
}

} // namespace workaday
