#include "ui/panels/build/build_panel.h"

#include "ui/document/look.h"
#include "ui/panels/build/builder.h"
#include "ui/panels/build/period_box.h"
#include "ui/panels/build/place_editor.h"
#include "ui/panels/buttons.h"
#include "ui/panels/controls/fields.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/mnemonics.h"

#include <QActionGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace workaday {
namespace {

constexpr int kColumns = 3;
constexpr int kWidthLines = 14;

QSpinBox* makeOption(const char* name, int least, int most, int value, const QString& unit) {
    auto* box = makeNumber<QSpinBox>(name, least, most, unit);
    box->setSingleStep(5);
    box->setValue(value);
    return box;
}

QFrame* makeRule() {
    auto* rule = new QFrame;
    rule->setFrameStyle(QFrame::HLine | QFrame::Sunken);
    return rule;
}

bool hasHomes(const World& world) {
    const auto& kinds = world.scenario().placeKinds;
    for (const PlaceKindId kind : kinds.ids())
        if (kinds[kind].role == PlaceRole::Home && !world.placesOf(kind).empty())
            return true;
    return false;
}

} // namespace

BuildPanel::BuildPanel(Document& document, Builder& builder)
    : Panel(document), builder_(builder),
      firstSteps_(makePlainLabel(tr("Nobody lives here yet. Draw a street from the ring road, and zone homes "
                                    "along it: people move in once there is a home. Then give them somewhere "
                                    "to work and to eat."))),
      hint_(makeHint()), kind_(makeChoice("toolKind")),
      spaces_(makeOption("toolSpaces", 0, 10'000, builder.options().spaces, tr(" spaces"))),
      closedTo_(makeChoice("toolClosedTo", {tr("Everyone"), tr("Cars only")})),
      speed_(makeOption("toolSpeed", 5, 60, builder.options().speed, tr(" km/h"))),
      rank_(makeChoice("toolRank", {tr("Has priority"), tr("Gives way")})),
      place_(new PlaceEditor(document, builder)), period_(new PeriodBox) {
    auto* group = new QActionGroup(this);
    for (const ToolCard& card : cards_) {
        QAction* action = actions_.emplace_back(group->addAction(iconOf(card.glyph), card.menuText));
        action->setObjectName(card.name);
        action->setIconText(card.label);
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        action->setShortcut(card.key);
        action->setToolTip(
            tr("%1 (%2)").arg(plainCaption(card.menuText), card.key.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, [this, tool = card.tool] { builder_.setTool(tool); });
    }
    firstSteps_->setObjectName("firstSteps");
    firstSteps_->setMargin(6);
    firstSteps_->setBackgroundRole(QPalette::Base);
    firstSteps_->setAutoFillBackground(true);
    period_->setObjectName("nextPeriod");

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(5);
    for (QWidget* part : QWidgetList{makePalette(Tool::Select, Tool::Parking), makeRule(),
                                     makePalette(Tool::Street, Tool::Signals), makeRule(), hint_,
                                     makeOptions(), place_, firstSteps_})
        column->addWidget(part);
    column->addStretch();
    column->addWidget(makeHeading(tr("Schedule the next edits")));
    column->addWidget(period_);

    auto* scroller = new QScrollArea;
    scrollAsForm(*scroller);
    scroller->setMinimumWidth(kWidthLines * fontMetrics().height());
    scroller->setWidget(page);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);

    connect(period_, &PeriodBox::changed, this, &BuildPanel::passOptions);
    connect(&builder, &Builder::toolChanged, this, &BuildPanel::showTool);
    const auto offerKinds = [this, &document] { setChoices(*kind_, buildableKinds(document.scenario())); };
    connect(&document, &Document::scenarioChanged, this, offerKinds);
    offerKinds();
    showTool();
}

QWidget* BuildPanel::makePalette(Tool first, Tool last) const {
    auto* palette = new QWidget;
    auto* grid = new QGridLayout(palette);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int cell = 0; cell <= static_cast<int>(last) - static_cast<int>(first); ++cell) {
        QToolButton* button = makeActionButton(actions_[static_cast<int>(first) + cell]);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setAutoRaise(true);
        button->setFont(smallFont(font()));
        button->setIconSize({20, 20});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, cell / kColumns, cell % kColumns);
    }
    return palette;
}

QWidget* BuildPanel::makeOptions() {
    auto* box = new QWidget;
    options_ = new QFormLayout(box);
    options_->setContentsMargins({});
    options_->addRow(tr("Kind"), kind_);
    options_->addRow(tr("Parking"), spaces_);
    options_->addRow(tr("Close to"), closedTo_);
    options_->addRow(tr("Limit"), speed_);
    options_->addRow(tr("The street"), rank_);
    for (const QComboBox* choice : {kind_, closedTo_, rank_})
        connect(choice, &QComboBox::currentTextChanged, this, &BuildPanel::passOptions);
    for (const QSpinBox* number : {spaces_, speed_})
        connect(number, &QSpinBox::valueChanged, this, &BuildPanel::passOptions);
    return box;
}

void BuildPanel::showTool() {
    const Tool tool = builder_.tool();
    actions_[static_cast<int>(tool)]->setChecked(true);
    hint_->setText(cards_[static_cast<int>(tool)].hint);
    options_->setRowVisible(kind_, tool == Tool::Zone || tool == Tool::Building);
    options_->setRowVisible(spaces_, tool == Tool::Parking);
    options_->setRowVisible(closedTo_, tool == Tool::Close);
    options_->setRowVisible(speed_, tool == Tool::Speed);
    options_->setRowVisible(rank_, tool == Tool::Priority);
    place_->setVisible(tool == Tool::Select);
}

void BuildPanel::passOptions() {
    builder_.setOptions({kind_->currentText().toStdString(), spaces_->value(), closedTo_->currentIndex() == 1,
                         speed_->value(), rank_->currentIndex() == 1, period_->period()});
}

void BuildPanel::refresh() {
    const World& world = document().moment().world();
    firstSteps_->setVisible(world.scenario().city.kind == CityKind::Land && !hasHomes(world));
    if (period_->period() == EditPeriod())
        period_->setPeriod({}, document().moment().time());
}

} // namespace workaday
