#include "ui/panels/tower/tool_box.h"

#include "ui/document/look.h"
#include "ui/panels/build/tools.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>

namespace workaday {

TowerToolBox::TowerToolBox(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), menu_(new QMenu(tr("Edit the to&wer"), this)),
      kinds_(new QComboBox), hint_(makePlainLabel()) {
    setAutoFillBackground(true);
    menu_->setObjectName("towerTools");
    const std::pair<TowerTool, QString> entries[] = {{TowerTool::None, tr("&No tool")},
                                                     {TowerTool::Floors, tr("Add or remo&ve floors")},
                                                     {TowerTool::AddUnits, tr("&Add units")},
                                                     {TowerTool::ChangeUnit, tr("&Change a unit")},
                                                     {TowerTool::Stairs, tr("Add &stairs")},
                                                     {TowerTool::EscalatorUp, tr("Add an &escalator up")},
                                                     {TowerTool::EscalatorDown, tr("Add an escalator &down")},
                                                     {TowerTool::Lift, tr("Add a &lift")},
                                                     {TowerTool::Remove, tr("&Remove units or a connector")}};
    auto* group = new QActionGroup(menu_);
    for (const auto& [tool, text] : entries) {
        QAction* action = menu_->addAction(text, this, [this, chosen = tool] { choose(chosen); });
        action->setCheckable(true);
        action->setActionGroup(group);
    }
    kinds_->setObjectName("unitKind");
    kinds_->setAccessibleName(tr("The kind of unit"));
    kinds_->setFocusPolicy(Qt::TabFocus);
    kinds_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    kinds_->setMinimumContentsLength(6);
    hint_->setObjectName("towerHint");
    hint_->setFont(smallFont(font()));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 4, 3);
    row->addWidget(hint_, 1);
    row->addWidget(kinds_, 0, Qt::AlignTop);

    connect(kinds_, &QComboBox::currentIndexChanged, this, &TowerToolBox::changed);
    connect(&document, &Document::scenarioChanged, this, &TowerToolBox::reflect);
    reflect();
}

void TowerToolBox::choose(TowerTool tool) {
    tool_ = tool;
    reflect();
}

std::string TowerToolBox::kind() const {
    return kinds_->currentText().toStdString();
}

void TowerToolBox::reflect() {
    setChoices(*kinds_, buildableKinds(document_.scenario()));
    menu_->actions()[static_cast<int>(tool_)]->setChecked(true);
    const auto hasTwins = [](const TowerDesign& design) { return design.count > 1; };
    const QString scope = tool_ == TowerTool::ChangeUnit ? tr("%1 It holds for this tower only.")
                                                         : tr("%1 It holds for all towers of this design.");
    hint_->setText(std::ranges::any_of(document_.scenario().towers, hasTwins) ? scope.arg(instructions())
                                                                              : instructions());
    kinds_->setVisible(tool_ == TowerTool::AddUnits || tool_ == TowerTool::ChangeUnit);
    setVisible(tool_ != TowerTool::None);
    emit changed();
}

QString TowerToolBox::instructions() const {
    switch (tool_) {
    case TowerTool::Floors: return tr("Click where the top floor should be, above or below the roof.");
    case TowerTool::AddUnits: return tr("Click a gap to fill it, or drag over free tiles and floors.");
    case TowerTool::ChangeUnit: return tr("Click a unit to make it one of this kind.");
    case TowerTool::Stairs: return tr("Drag over the floors that the stairs should join.");
    case TowerTool::EscalatorUp: return tr("Drag over the floors that the escalator should go up.");
    case TowerTool::EscalatorDown: return tr("Drag over the floors that the escalator should go down.");
    case TowerTool::Lift: return tr("Drag over the floors that the lift should serve.");
    case TowerTool::Remove: return tr("Click a unit or a connector to remove it, or drag over units.");
    case TowerTool::None: break;
    }
    return {};
}

} // namespace workaday
