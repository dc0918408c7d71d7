#include "ui/panels/fit/freedom_page.h"

#include "analysis/fit/freedom.h"
#include "ui/document/fit_target.h"
#include "ui/panels/controls/parameter_picker.h"
#include "ui/panels/fit/fit_controls.h"
#include "ui/panels/fit/freedom_model.h"
#include "ui/panels/labels.h"

#include <QHeaderView>
#include <QTableView>

namespace workaday {

FreedomPage::FreedomPage(Document& document, const FitTarget& target)
    : document_(document), target_(target), model_(new FreedomModel(document, target, this)),
      table_(makeEditableTable("fitFreedoms", tr("What the fit may change, and its bounds"))),
      summary_(makeHint()) {
    summary_->setObjectName("fitFreedomSummary");
    table_->setModel(model_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setDefaultSectionSize(table_->fontMetrics().horizontalAdvance("00.00000"));
    table_->horizontalHeader()->setSectionResizeMode(FreedomModel::Name, QHeaderView::Stretch);

    auto* row = new QHBoxLayout;
    add_ = addCommand(*this, *row,
                      {"addFreedom", tr("F&ree another parameter…"), tr("Add…"),
                       tr("Let the fit change a parameter that is not listed")},
                      [this] { askWhatToAdd(); });
    keep_ = addCommand(*this, *row,
                       {"keepFreedoms", tr("Free onl&y the selected parameters"), tr("Only the selected"),
                        tr("Untick all but the selected rows")},
                       [this] { model_->keepOnly(table_->selectionModel()->selectedIndexes()); });
    restore_ = addCommand(*this, *row,
                          {"usualFreedoms", tr("Let &Workaday choose what is free"), tr("Workaday chooses"),
                           tr("Go back to the parameters and bounds that suit the target")},
                          [this] { model_->restoreUsual(); });
    row->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 4);
    layout->setSpacing(4);
    layout->addWidget(summary_);
    layout->addWidget(table_, 1);
    layout->addLayout(row);

    connect(model_, &FreedomModel::refused, this, &FreedomPage::refused);
    connect(model_, &FreedomModel::changed, this, &FreedomPage::follow);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &FreedomPage::follow);
    follow();
}

void FreedomPage::askWhatToAdd() {
    std::vector<Key> keys = keysOf(document_.scenario());
    std::erase_if(keys, [this](const Key& key) { return !canBeFree(key) || model_->isFree(key); });
    auto* picker = new ParameterPicker(document_.scenario(), keys, tr("Free a parameter"), tr("&Free"), this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QDialog::accepted, this, [this, picker] {
        if (!picker->chosen().empty())
            table_->setCurrentIndex(model_->index(model_->add(picker->chosen()), FreedomModel::Least));
    });
    picker->open();
}

void FreedomPage::follow() {
    const int count = model_->freeCount();
    summary_->setText(!model_->isUsual() ? tr("Your choice. Free parameters: %L1.").arg(count)
                      : count > 0
                          ? tr("Workaday chooses these %L1. Untick any, or type other bounds.").arg(count)
                          : tr("Workaday finds nothing to tune here. Add the parameters yourself."));
    add_->setEnabled(target_.isUsable());
    keep_->setEnabled(target_.isUsable() && table_->selectionModel()->hasSelection());
    restore_->setEnabled(!model_->isUsual());
}

} // namespace workaday
