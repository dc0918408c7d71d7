#include "ui/panels/flow/flow_panel.h"

#include "base/csv_file.h"
#include "ui/charts/flow_chart.h"
#include "ui/charts/plot.h"
#include "ui/document/run_list.h"
#include "ui/panels/controls/fields.h"
#include "ui/panels/controls/parameter_editor.h"
#include "ui/panels/flow/street_figures.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/mnemonics.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStandardItemModel>

namespace workaday {
namespace {

/// An action for the menu and an entry of the box, each of which follows the other.
void addChoice(QActionGroup& group, QComboBox& box, const char* name, const QString& text) {
    const int index = box.count();
    QAction* action = group.addAction(text);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(index == 0);
    box.addItem(plainCaption(text));
    QObject::connect(action, &QAction::triggered, &box, [&box, index] { box.setCurrentIndex(index); });
    QObject::connect(&box, &QComboBox::currentIndexChanged, action, [action, index](int current) {
        if (current == index)
            action->setChecked(true);
    });
}

} // namespace

FlowPanel::FlowPanel(Document& document)
    : Panel(document), watch_(document), overlays_(new QActionGroup(this)), modes_(new QActionGroup(this)),
      separator_(new QAction(this)), export_(new QAction(tr("The flow estimate as CSV…"), this)),
      noRoads_(makeHint(tr("Nobody drives here. For roads, raise the car share in the scenario."))),
      state_(makeHint()), street_(new StreetFigures(document)), chart_(new Plot) {
    separator_->setSeparator(true);
    export_->setObjectName("exportFlows");
    export_->setEnabled(false);
    noRoads_->setObjectName("flowNoRoads");
    state_->setObjectName("flowState");
    chart_->setObjectName("convergence");
    chart_->setFixedHeight(chart_->minimumSizeHint().height() + 10);

    auto* content = new QWidget;
    form_ = new QFormLayout(content);
    form_->setContentsMargins(8, 6, 8, 6);
    form_->setVerticalSpacing(5);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addChoices();
    form_->addRow(street_);
    form_->addRow(chart_);
    form_->addRow(state_);
    addKnobs();

    auto* scroller = new QScrollArea;
    scrollAsForm(*scroller);
    scroller->setWidget(content);
    scroller->setMinimumWidth(content->minimumSizeHint().width() +
                              scroller->verticalScrollBar()->sizeHint().width());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);

    connect(&watch_, &FlowWatch::changed, this, [this] {
        export_->setEnabled(watch_.estimate() != nullptr);
        refreshIfSeen();
    });
    connect(&document, &Document::selectionChanged, this, &FlowPanel::refreshIfSeen);
    connect(&document.runs(), &RunList::cleared, this, [this] { overlayBox_->setCurrentIndex(0); });
    connect(&document, &Document::runAdopted, this, &FlowPanel::offerChoices);
    connect(&document, &Document::scenarioReplaced, this, &FlowPanel::offerChoices);
    offerChoices();
}

void FlowPanel::addChoices() {
    overlayBox_ = makeChoice("flowOverlay");
    overlayBox_->setAccessibleName(tr("Overlay"));
    // In the order of FlowChoice::Overlay, and of FlowMode.
    addChoice(*overlays_, *overlayBox_, "overlayNone", tr("&No overlay"));
    addChoice(*overlays_, *overlayBox_, "overlayFlow", tr("&Flow"));
    addChoice(*overlays_, *overlayBox_, "overlayCongestion", tr("&Congestion"));
    addChoice(*overlays_, *overlayBox_, "overlayChange", tr("Change since the last &edit"));
    addChoice(*overlays_, *overlayBox_, "overlayWalkingTime", tr("Walking &time"));
    modeBox_ = makeChoice("flowMode");
    modeBox_->setAccessibleName(tr("Walking or driving"));
    addChoice(*modes_, *modeBox_, "flowWalking", tr("&Walking"));
    addChoice(*modes_, *modeBox_, "flowDriving", tr("&Driving"));
    kindBox_ = makeChoice("flowKind");
    kindBox_->setAccessibleName(tr("Kind of place"));
    form_->addRow(overlayBox_);
    form_->addRow(tr("Traffic"), modeBox_);
    form_->addRow(tr("To the nearest"), kindBox_);
    form_->addRow(noRoads_);
    for (const QComboBox* box : {overlayBox_, modeBox_, kindBox_})
        connect(box, &QComboBox::currentIndexChanged, this, &FlowPanel::choose);
}

void FlowPanel::addKnobs() {
    const auto addKnob = [&](const QString& label, const char* name) {
        QWidget* editor = makeParameterEditor(document(), {"flow", name});
        editor->setAccessibleName(label);
        form_->addRow(label, editor);
        return editor;
    };
    addKnob(tr("Half-life, rounds"), "half_life");
    addKnob(tr("Peak hour's share"), "peak_share");
    guidance_ = addKnob(tr("Guides drivers"), "guides_drivers");

    auto* button = new QPushButton(tr("Export as CSV…"));
    button->setEnabled(false);
    connect(button, &QPushButton::clicked, export_, &QAction::trigger);
    connect(export_, &QAction::enabledChanged, button, &QWidget::setEnabled);
    form_->addRow(button);
}

QList<QAction*> FlowPanel::overlayActions() const {
    return overlays_->actions() + QList{separator_} + modes_->actions();
}

FlowPanel::CsvExport FlowPanel::csvExport() const {
    return [estimate = watch_.estimate()](const QString& path, CsvDialect dialect) {
        return [=](const Progress& progress) {
            CsvFile csv(path.toStdString(), dialect);
            writeFlows(csv, *estimate);
            progress(1);
            csv.commit();
            return tr("Wrote the flow estimate to %1.").arg(QDir::toNativeSeparators(path));
        };
    };
}

void FlowPanel::offerChoices() {
    const bool canDrive = document().moment().world().roadMap() != nullptr;
    constexpr int kDriving = static_cast<int>(FlowMode::Driving);
    QAction* driving = modes_->actions().at(kDriving);
    driving->setEnabled(canDrive);
    driving->setStatusTip(canDrive ? QString() : noRoads_->text());
    qobject_cast<QStandardItemModel*>(modeBox_->model())->item(kDriving)->setEnabled(canDrive);
    if (!canDrive)
        modeBox_->setCurrentIndex(static_cast<int>(FlowMode::Walking));
    form_->setRowVisible(noRoads_, !canDrive);
    form_->setRowVisible(guidance_, canDrive);

    // Homes and jobs come last, since nobody goes to the nearest of those.
    QStringList kinds;
    for (const bool isOwn : {false, true})
        for (const PlaceKind& kind : document().scenario().placeKinds)
            if ((kind.role != PlaceRole::Public) == isOwn)
                kinds.append(QString::fromStdString(kind.name));
    setChoices(*kindBox_, kinds);
    choose();
}

void FlowPanel::choose() {
    const auto overlay = static_cast<FlowChoice::Overlay>(overlayBox_->currentIndex());
    form_->setRowVisible(modeBox_, overlay != FlowChoice::Overlay::WalkingTime);
    form_->setRowVisible(kindBox_, overlay == FlowChoice::Overlay::WalkingTime);
    watch_.choose(
        {overlay, static_cast<FlowMode>(modeBox_->currentIndex()), kindBox_->currentText().toStdString()});
}

void FlowPanel::refresh() {
    street_->refresh(watch_.estimate());
    state_->setText(stateInWords());
    if (std::exchange(charted_, watch_.estimate()) != watch_.estimate() || chart_->content().title.isEmpty())
        chart_->setContent(convergenceChart(charted_ ? *charted_ : FlowEstimate()));
}

QString FlowPanel::stateInWords() const {
    if (!watch_.failure().isEmpty())
        return tr("The estimate has failed: %1").arg(watch_.failure());
    return watch_.isSteady() ? tr("Steady until something changes.") : tr("Settling…");
}

void FlowPanel::showEvent(QShowEvent* event) {
    watch_.setWatched(true);
    Panel::showEvent(event);
}

void FlowPanel::hideEvent(QHideEvent* /*event*/) {
    watch_.setWatched(false);
}

} // namespace workaday
