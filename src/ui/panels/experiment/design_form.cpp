#include "ui/panels/experiment/design_form.h"

#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/document/sweep_design.h"
#include "ui/panels/controls/parameter_editor.h"
#include "ui/panels/controls/parameter_picker.h"
#include "ui/panels/experiment/starting_values.h"
#include "ui/panels/experiment/variation_row.h"
#include "ui/panels/labels.h"
#include "ui/panels/mnemonics.h"

#include <QAction>
#include <QFormLayout>
#include <QPushButton>

namespace workaday {

DesignForm::DesignForm(Document& document, SweepDesign& design, QAction* pick)
    : document_(document), design_(design), rowColumn_(new QVBoxLayout), settings_(new QFormLayout),
      trouble_(makeWarningLabel()) {
    auto* button = new QPushButton(plainCaption(pick->text()));
    pick_ = button;
    connect(button, &QPushButton::clicked, pick, &QAction::trigger);
    QLabel* syntax =
        makeHint(tr("List values as 1, 2, 5, or give a range as FROM:TO:COUNT. Decimals take a point."));
    syntax->setFont(smallFont(font()));
    trouble_->setObjectName("designTrouble");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 6);
    column->addWidget(makeHeading(tr("What varies")));
    column->addLayout(rowColumn_);
    column->addWidget(button);
    column->addWidget(syntax);
    column->addSpacing(6);
    column->addWidget(makeHeading(tr("How it is run")));
    column->addLayout(settings_);
    column->addWidget(trouble_);
    column->addStretch();
    for (const char* name : {"sampling", "samples", "repeats", "days", "warm_up"}) {
        const Key key{"experiment", name};
        QWidget* editor = makeParameterEditor(document, key);
        editor->setAccessibleName(localised(parameterOf(key).label));
        settings_->addRow(editor->accessibleName(), editor);
        if (key.back() == "samples")
            samples_ = editor;
    }

    connect(&document, &Document::scenarioChanged, this, [this] { refusal_.clear(); });
    connect(&document, &Document::refused, this, [this](const Key& key, const QString& reason) {
        if (key.front() != "experiment")
            return;
        refusal_ = tr("Not changed: %1").arg(reason);
        showTroubles();
    });
}

void DesignForm::refresh() {
    const Scenario& scenario = document_.scenario();
    const std::vector<std::string>& vary = scenario.experiment.vary;
    while (rows_.size() < vary.size())
        addRow();
    // Spare rows are kept, since one may be in the middle of telling that it was removed.
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (index < vary.size())
            rows_[index]->display(vary[index], scenario);
        rows_[index]->setVisible(index < vary.size());
    }
    settings_->setRowVisible(samples_, scenario.experiment.sampling != Sampling::Grid);
    showTroubles();
}

void DesignForm::addRow() {
    const std::size_t index = rows_.size();
    auto* row = new VariationRow;
    rowColumn_->addWidget(row);
    // Its controls were made last, but belong before the button.
    QWidget* before = pick_->previousInFocusChain();
    for (QWidget* control : row->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (control->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(before, control), control);
    setTabOrder(before, pick_);
    rows_.push_back(row);

    const auto change = [this, index](const std::optional<std::string>& text) {
        std::vector<std::string> vary = document_.scenario().experiment.vary;
        if (index >= vary.size())
            return;
        if (text)
            vary[index] = *text;
        else
            vary.erase(vary.begin() + static_cast<std::ptrdiff_t>(index));
        store(vary);
    };
    connect(row, &VariationRow::edited, this, change);
    connect(row, &VariationRow::removed, this, [change] { change(std::nullopt); });
}

void DesignForm::store(const std::vector<std::string>& vary) {
    document_.edit({{"experiment", "vary"}, vary});
    refresh();
}

void DesignForm::pickParameter() {
    refresh();
    std::vector<Key> taken;
    for (std::size_t index = 0; index < document_.scenario().experiment.vary.size(); ++index)
        taken.push_back(rows_[index]->key());
    const Scenario scenario = document_.scenario();
    std::vector<Key> keys = keysOf(scenario);
    std::erase_if(keys,
                  [&](const Key& key) { return !canBeVaried(key) || std::ranges::count(taken, key) > 0; });
    ParameterPicker picker(scenario, keys, tr("Vary a parameter"), tr("&Vary"), this);
    if (picker.exec() != QDialog::Accepted || picker.chosen().empty())
        return;
    std::vector<std::string> vary = document_.scenario().experiment.vary;
    vary.push_back(startingVariationOf(scenario, picker.chosen()));
    store(vary);
    if (document_.scenario().experiment.vary == vary)
        rows_[vary.size() - 1]->focusValues();
}

void DesignForm::showTroubles() {
    const bool isToldByRow = std::ranges::any_of(
        rows_, [](const VariationRow* row) { return !row->isHidden() && !row->trouble().isEmpty(); });
    QStringList troubles{refusal_, isToldByRow ? QString() : design_.objection()};
    if (design_.experiment())
        for (const std::string& warning : design_.experiment()->warnings())
            troubles.append(QString::fromStdString(warning));
    troubles.removeAll(QString());
    for (QString& trouble : troubles)
        trouble = tr("⚠ %1").arg(trouble);
    trouble_->setText(troubles.join('\n'));
    trouble_->setVisible(!troubles.isEmpty());
}

} // namespace workaday
