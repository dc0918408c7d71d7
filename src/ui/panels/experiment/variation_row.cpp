#include "ui/panels/experiment/variation_row.h"

#include "base/error.h"
#include "ui/document/look.h"
#include "ui/document/sweep_words.h"
#include "ui/models/roles.h"
#include "ui/panels/icons.h"
#include "ui/panels/labels.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace workaday {
namespace {

/// How a range has been understood; a list needs no explaining.
QString summaryOf(const Variation& variation, Sampling sampling) {
    constexpr std::size_t kMostValuesListed = 6;
    if (!variation.range)
        return {};
    const auto text = [&](const Value& value) { return SweepWords::textOf(variation.key, value); };
    const QString from = text(variation.range->least);
    const QString to = text(variation.range->most);
    if (sampling != Sampling::Grid)
        return VariationRow::tr("Anywhere from %1 to %2").arg(from, to);
    if (variation.values.size() > kMostValuesListed)
        return VariationRow::tr("%L1 values from %2 to %3").arg(variation.values.size()).arg(from, to);
    QStringList values;
    for (const Value& value : variation.values)
        values.append(text(value));
    return values.join(QStringLiteral(" · "));
}

} // namespace

VariationRow::VariationRow()
    : name_(makePlainLabel()), values_(new QLineEdit), summary_(makeHint()), warning_(makeWarningLabel()) {
    auto* remove = new QToolButton;
    remove_ = remove;
    remove->setIcon(iconOf(Glyph::Cross));
    remove->setIconSize({12, 12});
    remove->setAutoRaise(true);
    remove->setToolTip(tr("Stop varying it"));
    values_->setPlaceholderText(tr("A, B, C or FROM:TO:COUNT"));
    summary_->setFont(smallFont(font()));
    warning_->setFont(smallFont(font()));
    warning_->setObjectName("trouble");

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(name_, 0, 0, 1, 2);
    grid->addWidget(values_, 1, 0);
    grid->addWidget(remove, 1, 1);
    grid->addWidget(summary_, 2, 0, 1, 2);
    grid->addWidget(warning_, 3, 0, 1, 2);

    connect(remove, &QToolButton::clicked, this, &VariationRow::removed);
    connect(values_, &QLineEdit::editingFinished, this, [this] {
        if (!values_->isModified())
            return;
        values_->setModified(false);
        emit edited(keyText_ + '=' + values_->text().trimmed().toStdString());
    });
}

void VariationRow::display(const std::string& text, const Scenario& scenario) {
    const std::optional<std::string> values = textAfterKey(text);
    const std::string keyText = values ? text.substr(0, text.size() - values->size() - 1) : text;
    // Unless it is being typed in, and the change was to something else.
    if (std::exchange(keyText_, keyText) != keyText || !values_->isModified())
        if (const QString shown = QString::fromStdString(values.value_or("")); shown != values_->text())
            values_->setText(shown);

    key_.clear();
    trouble_.clear();
    QString name = QString::fromStdString(keyText);
    QString summary;
    values_->setToolTip({});
    try {
        key_ = readKeyOf(text);
        const QString help = localised(parameterOf(key_).help).toHtmlEscaped();
        name = SweepWords::titleOf(key_);
        values_->setToolTip(
            tr("<p>%1</p><p>Each value can be %2.</p>")
                .arg(help, QString::fromStdString(parameterOf(key_).expectation()).toHtmlEscaped()));
        summary = summaryOf(readVariation(text, scenario), scenario.experiment.sampling);
    } catch (const InputError& error) {
        trouble_ = QString::fromUtf8(error.what());
    }
    name_->setText(name);
    name_->setToolTip(plainToolTip(QString::fromStdString(keyText)));
    values_->setAccessibleName(tr("Values of %1").arg(name));
    remove_->setAccessibleName(tr("Stop varying %1").arg(name));
    summary_->setText(summary);
    summary_->setVisible(!summary.isEmpty());
    warning_->setText(tr("⚠ %1").arg(trouble_));
    warning_->setVisible(!trouble_.isEmpty());
}

void VariationRow::focusValues() {
    values_->setFocus();
    values_->selectAll();
}

} // namespace workaday
