#include "ui/panels/compare/view_pair.h"

#include "ui/document/rival.h"
#include "ui/panels/compare/run_box.h"
#include "ui/scene/city_view.h"
#include "ui/scene/stage.h"

#include <QComboBox>
#include <QGridLayout>

namespace workaday {

ViewPair::ViewPair(Document& document, const Rival& rival)
    : rival_(rival), grid_(new QGridLayout(this)), view_(new CityView(document)),
      headings_{makeRunBox(document.runs(), RunRole::Other), makeRunBox(document.runs(), RunRole::Shown)} {
    grid_->setContentsMargins({});
    grid_->setSpacing(2);
    grid_->addWidget(headings_[0], 0, 0);
    grid_->addWidget(headings_[1], 0, 1);
    grid_->addWidget(view_, 1, 1);
    grid_->setColumnStretch(1, 1);
    connect(&rival, &Rival::changed, this, &ViewPair::followRival);
    followRival();
}

void ViewPair::followRival() {
    delete std::exchange(twin_, nullptr);
    if (Document* other = rival_.document()) {
        twin_ = new CityView(*other);
        twin_->setAccessibleName(tr("The city in the other run"));
        twin_->stage().shareCameraOf(view_->stage());
        grid_->addWidget(twin_, 1, 0);
    }
    grid_->setColumnStretch(0, twin_ ? 1 : 0);
    for (QWidget* heading : headings_)
        heading->setVisible(twin_ != nullptr);
}

} // namespace workaday
