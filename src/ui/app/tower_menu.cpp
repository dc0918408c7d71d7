#include "ui/app/tower_menu.h"

#include "ui/document/mood_overlay.h"
#include "ui/document/rival.h"
#include "ui/panels/tower/cut_away.h"

#include <QMenu>

namespace workaday {

TowerMenu::TowerMenu(QMenu& menu, Document& document, const Rival& rival, CutAway& cutAway)
    : QObject(&cutAway), document_(document), rival_(rival), cutAway_(cutAway),
      overlay_(new MoodOverlay(document, this)),
      cutAwayAction_(menu.addAction(tr("&Cut-away of the tower"), Qt::Key_T, this, &TowerMenu::reflect)),
      overlayAction_(menu.addAction(tr("Who is &unhappy"), Qt::Key_U, overlay_, &MoodOverlay::setOn)) {
    cutAwayAction_->setObjectName("showCutAway");
    cutAwayAction_->setCheckable(true);
    cutAwayAction_->setChecked(true);
    overlayAction_->setObjectName("showMoods");
    overlayAction_->setCheckable(true);
    connect(&document, &Document::runStarted, this, &TowerMenu::reflect);
    connect(overlay_, &MoodOverlay::changed, this, &TowerMenu::reflect);
    connect(&rival, &Rival::changed, this, [this] {
        if (Document* other = rival_.document()) {
            auto* twin = new MoodOverlay(*other, other);
            connect(overlay_, &MoodOverlay::changed, twin, [this, twin] { twin->setOn(overlay_->isOn()); });
            twin->setOn(overlay_->isOn());
        }
        reflect();
    });
    reflect();
}

void TowerMenu::reflect() {
    const bool canCutAway = !document_.moment().world().city().towers.empty() && !rival_.document();
    cutAwayAction_->setEnabled(canCutAway);
    cutAway_.setVisible(canCutAway && cutAwayAction_->isChecked());
    overlayAction_->setEnabled(overlay_->isOnOffer());
    overlayAction_->setChecked(overlay_->isOn());
}

} // namespace workaday
