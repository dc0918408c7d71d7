#include "ui/panels/knobs_panel.h"

#include "ui/document/document.h"
#include "ui/panels/controls/options_form.h"
#include "ui/panels/controls/parameter_editor.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"

#include <QCheckBox>
#include <QEvent>
#include <QFormLayout>
#include <QScrollBar>
#include <QStyle>

namespace workaday {
namespace {

/// Gives a check box as much of a name as it has room for, so that a long name does not widen the dock.
class FittedName final : public QObject {
public:
    FittedName(QCheckBox& box, QString name) : QObject(&box), box_(box), name_(std::move(name)) {
        box.setText(withoutMnemonic(name_));
        box.setAccessibleName(name_);
        box.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box.installEventFilter(this);
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Resize)
            return false;
        const int room = box_.width() - box_.style()->pixelMetric(QStyle::PM_IndicatorWidth) -
                         box_.style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing);
        box_.setText(withoutMnemonic(box_.fontMetrics().elidedText(name_, Qt::ElideRight, room)));
        return false;
    }

    QCheckBox& box_;
    QString name_;
};

} // namespace

KnobsPanel::KnobsPanel(Document& document) {
    scrollAsForm(*this);
    build(document);
    connect(&document, &Document::scenarioReplaced, this, [this, &document] { build(document); });
    // Queued, since it can delete the knob that made the change.
    connect(
        &document, &Document::scenarioChanged, this,
        [this, &document] {
            const Scenario& scenario = document.scenario();
            if (cityKind_ != scenario.city.kind || hasRoads_ != hasRoads(scenario))
                build(document);
        },
        Qt::QueuedConnection);
}

void KnobsPanel::build(Document& document) {
    cityKind_ = document.scenario().city.kind;
    hasRoads_ = hasRoads(document.scenario());
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setContentsMargins(8, 4, 8, 4);
    form->setVerticalSpacing(5);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const auto addKnob = [&](const QString& label, const Key& key,
                             decltype(&makeParameterEditor) make = makeParameterEditor) {
        QWidget* editor = make(document, key);
        editor->setAccessibleName(label);
        form->addRow(label, editor);
    };

    if (!document.scenario().options.empty())
        form->addRow(new OptionsForm(document));
    form->addRow(makeHeading(tr("This run")));
    form->addRow(makeHint(tr("Keeps the clock and the people.")));
    addKnob(tr("Head"), {"people", "head"});
    QString label = tr("Needs");
    for (const Need& need : document.scenario().needs) {
        auto* box = qobject_cast<QCheckBox*>(makeParameterEditor(document, {"needs", need.name, "enabled"}));
        new FittedName(*box, QString::fromStdString(need.name).simplified());
        form->addRow(std::exchange(label, {}), box);
    }
    addKnob(tr("Avoidance"), {"people", "avoidance"}, makeParameterSlider);

    QLabel* secondHeading = makeHeading(tr("A new run"));
    secondHeading->setContentsMargins(0, 10, 0, 0);
    form->addRow(secondHeading);
    form->addRow(makeHint(tr("Starts again on day 1.")));
    addKnob(tr("People"), {"people", "count"});
    if (hasRoads_ || cityKind_ == CityKind::Map)
        addKnob(tr("Car share"), {"people", "car_share"});
    addKnob(tr("Seed"), {"seed"});
    const auto [size, unit] = cityKind_ == CityKind::Island       ? std::pair("chunks", tr("chunks a side"))
                              : cityKind_ == CityKind::Fairground ? std::pair("stalls", tr("stalls"))
                                                                  : std::pair("blocks", tr("blocks a side"));
    if (cityKind_ != CityKind::Map) {
        addKnob(tr("City size"), {"city", size});
        form->addRow(QString(), makeHint(unit));
    }

    setWidget(content);
    setMinimumWidth(content->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width());
}

} // namespace workaday
