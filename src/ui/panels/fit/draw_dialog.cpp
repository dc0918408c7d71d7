#include "ui/panels/fit/draw_dialog.h"

#include "record/status.h"
#include "ui/document/colours.h"
#include "ui/document/fit_drawing.h"
#include "ui/panels/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>

namespace workaday {
namespace {

constexpr int kMostRowsInSight = 8;

/// Each entry's data is its hour.
QComboBox* makeHourBox(const char* name, int first, int chosen) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (int hour = first; hour < first + 24; ++hour)
        box->addItem(QString::asprintf("%02d:00", hour), hour);
    box->setCurrentIndex(chosen - first);
    return box;
}

} // namespace

DrawDialog::DrawDialog(const Scenario& scenario, QWidget* parent)
    : QDialog(parent), activities_(new QListWidget), step_(new QComboBox),
      from_(makeHourBox("drawFrom", 0, 0)), to_(makeHourBox("drawTo", 1, 24)), start_(new QComboBox) {
    setWindowTitle(tr("Draw a target"));
    activities_->setObjectName("drawActivities");
    for (const StatusId status : statusesOf(scenario)) {
        auto* item = new QListWidgetItem(QString::fromUtf8(nameOf(status, scenario)), activities_);
        item->setData(Qt::DecorationRole, colourOf(status, scenario));
        item->setCheckState(status == kTravelStatus || status == kIdleStatus ? Qt::Unchecked : Qt::Checked);
    }
    activities_->setAccessibleName(tr("Activities"));
    activities_->setIconSize({10, 10});
    activities_->setFixedHeight(std::min(activities_->count(), kMostRowsInSight) *
                                    activities_->sizeHintForRow(0) +
                                2 * activities_->frameWidth());
    step_->setObjectName("drawStep");
    for (const int minutes : {10, 15, 30, 60})
        step_->addItem(tr("%L1 minutes").arg(minutes), minutes);
    step_->setCurrentIndex(step_->findData(30));
    start_->setObjectName("drawStart");
    start_->addItems({tr("The city's own day"), tr("Flat lines")});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Activities"), activities_);
    form->addRow(tr("In &steps of"), step_);
    form->addRow(tr("&From"), from_);
    form->addRow(tr("&To"), to_);
    form->addRow(tr("Start fro&m"), start_);
    form->addRow(makeHint(tr("Then drag on the chart to draw an activity's share, or type into the cells.")));
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetFixedSize);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto offer = [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!chosenNames().empty());
    };
    connect(activities_, &QListWidget::itemChanged, this, offer);
    offer();
}

DayTable DrawDialog::shape() const {
    return flatDay(chosenNames(), step_->currentData().toInt() * kMinute,
                   from_->currentData().toInt() * kHour, to_->currentData().toInt() * kHour);
}

bool DrawDialog::startsFromCity() const {
    return start_->currentIndex() == 0;
}

std::vector<std::string> DrawDialog::chosenNames() const {
    std::vector<std::string> names;
    for (int row = 0; row < activities_->count(); ++row)
        if (activities_->item(row)->checkState() == Qt::Checked)
            names.push_back(activities_->item(row)->text().toStdString());
    return names;
}

} // namespace workaday
