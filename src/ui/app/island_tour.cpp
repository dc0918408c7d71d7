#include "ui/app/island_tour.h"

#include "ui/document/document.h"
#include "ui/panels/island_sketch.h"
#include "ui/panels/labels.h"
#include "ui/scene/city_view.h"
#include "ui/scene/stage.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace workaday {
namespace {

constexpr int kStepMilliseconds = 3500;
/// The share of that in which the stage is drawn. The rest is for reading.
constexpr double kDrawingShare = 0.5;
constexpr int kProgressSteps = 1000;

} // namespace

IslandTour::IslandTour(QMenu& menu, Document& document, CityView& view, QWidget& replaced)
    : document_(document), view_(view), replaced_(replaced), sketch_(new IslandSketch),
      heading_(makeHeading()), sentence_(makePlainLabel()), progress_(new QProgressBar),
      previous_(new QPushButton(tr("Previous"))), next_(new QPushButton), clock_(kStepMilliseconds) {
    auto* closeButton = new QPushButton(tr("Close"));
    heading_->setObjectName("islandStage");
    previous_->setObjectName("previousStage");
    next_->setObjectName("nextStage");
    closeButton->setObjectName("closeTour");
    // Room for two lines, so that the plan keeps its size from stage to stage.
    sentence_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    sentence_->setAlignment(Qt::AlignTop);
    progress_->setRange(0, kProgressSteps);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("How much of the island is made"));
    progress_->setMaximumHeight(8);

    auto* controls = new QHBoxLayout;
    controls->addWidget(heading_, 1);
    for (QPushButton* button : {previous_, next_, closeButton})
        controls->addWidget(button);
    auto* caption = new QVBoxLayout;
    caption->setContentsMargins(8, 0, 8, 0);
    caption->addLayout(controls);
    caption->addWidget(sentence_);
    caption->addWidget(progress_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(sketch_, 1);
    column->addLayout(caption);
    hide();

    clock_.setEasingCurve(QEasingCurve::Linear);
    connect(&clock_, &QTimeLine::valueChanged, this, &IslandTour::showShare);
    // Queued, since a time line cannot be started again from its own end.
    connect(
        &clock_, &QTimeLine::finished, this,
        [this] {
            if (goesOnByItself_ && !isHidden())
                goOn();
        },
        Qt::QueuedConnection);
    connect(previous_, &QPushButton::clicked, this, [this] {
        goesOnByItself_ = false;
        showStep(step_ - 1);
    });
    connect(next_, &QPushButton::clicked, this, [this] {
        goesOnByItself_ = false;
        goOn();
    });
    connect(closeButton, &QPushButton::clicked, this, &IslandTour::leave);

    QAction* action = menu.addAction(tr("Watch the island being &made"), this, &IslandTour::begin);
    action->setObjectName("watchIsland");
    const auto reflect = [this, action] {
        action->setEnabled(document_.moment().world().city().isIsland);
        leave();
    };
    connect(&document, &Document::runStarted, this, reflect);
    reflect();
}

/// Escape is otherwise the window's key for letting go of the selection.
bool IslandTour::event(QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QWidget::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        leave();
    return true;
}

std::pair<QString, QString> IslandTour::nameAndSentenceOf(IslandStage stage) {
    switch (stage) {
    case IslandStage::Land:
        return {tr("Land"), tr("The island is a square of 20 m tiles, in chunks of 16 × 16.")};
    case IslandStage::Roads:
        return {
            tr("Roads"),
            tr("Two roads cross it. Others branch off, each with half its parent's chance of branching again.")};
    case IslandStage::RingRoad:
        return {tr("Ring road and bridges"),
                tr("A ring road joins their ends, and a bridge leaves each shore.")};
    case IslandStage::Sections:
        return {tr("Sections"), tr("Each piece of land with roads all round it is found.")};
    case IslandStage::Landmarks:
        return {tr("Landmarks"),
                tr("Landmarks take their sites first, near the middle, and get roads round them.")};
    case IslandStage::Streets: return {tr("Streets"), tr("Streets divide the sections that are too large.")};
    case IslandStage::Buildings:
        return {tr("Buildings"),
                tr("The rest is parcelled out by its distance from the middle. Every lot faces a street.")};
    }
    return {};
}

void IslandTour::begin() {
    steps_.clear();
    planIsland(document_.moment().world().scenario(),
               [this](IslandStage stage, const IslandPlan& plan) { steps_.push_back({stage, plan}); });
    goesOnByItself_ = true;
    showStep(0);
    replaced_.hide();
    show();
    next_->setFocus();
}

void IslandTour::showStep(std::size_t step) {
    step_ = step;
    const auto [name, sentence] = nameAndSentenceOf(steps_[step].stage);
    heading_->setText(tr("%1 of %2: %3").arg(step + 1).arg(steps_.size()).arg(name));
    sentence_->setText(sentence);
    sketch_->setPlan(document_.moment().world().scenario(), step > 0 ? steps_[step - 1].plan : IslandPlan(),
                     steps_[step].plan);
    previous_->setEnabled(step > 0);
    next_->setText(step + 1 < steps_.size() ? tr("Next") : tr("Descend"));
    clock_.stop();
    clock_.start();
    showShare(0);
}

void IslandTour::showShare(double share) {
    const double drawn = std::min(1.0, share / kDrawingShare);
    sketch_->setShare(drawn);
    progress_->setValue(static_cast<int>(kProgressSteps * (static_cast<double>(step_) + drawn) /
                                         static_cast<double>(steps_.size())));
}

void IslandTour::goOn() {
    if (step_ + 1 < steps_.size())
        return showStep(step_ + 1);
    leave();
    if (document_.selection().isFollowing)
        document_.release();
    view_.stage().moveCamera(&CameraRig::descend);
}

void IslandTour::leave() {
    if (isHidden())
        return;
    clock_.stop();
    hide();
    replaced_.show();
    view_.setFocus();
}

} // namespace workaday
