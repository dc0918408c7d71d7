#include "ui/panels/knobs_panel.h"

#include "ui/document/document.h"
#include "ui/panels/controls/parameter_editor.h"
#include "ui/panels/labels.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QScrollBar>

namespace workaday {

KnobsPanel::KnobsPanel(Document& document) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    build(document);
    connect(&document, &Document::scenarioReplaced, this, [this, &document] { build(document); });
}

void KnobsPanel::build(Document& document) {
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

    form->addRow(makeHeading(tr("This run")));
    form->addRow(makeHint(tr("Keeps the clock and the people.")));
    addKnob(tr("Head"), {"people", "head"});
    QString label = tr("Needs");
    for (const Need& need : document.scenario().needs) {
        auto* box = qobject_cast<QCheckBox*>(makeParameterEditor(document, {"needs", need.name, "enabled"}));
        const QString name = fontMetrics().elidedText(QString::fromStdString(need.name), Qt::ElideRight,
                                                      14 * fontMetrics().averageCharWidth());
        box->setText(withoutMnemonic(name));
        form->addRow(std::exchange(label, {}), box);
    }
    addKnob(tr("Avoidance"), {"people", "avoidance"}, makeParameterSlider);

    QLabel* secondHeading = makeHeading(tr("A new run"));
    secondHeading->setContentsMargins(0, 10, 0, 0);
    form->addRow(secondHeading);
    form->addRow(makeHint(tr("Starts again on day 1.")));
    addKnob(tr("People"), {"people", "count"});
    addKnob(tr("Seed"), {"seed"});
    addKnob(tr("City size"), {"city", "blocks"});
    form->addRow(QString(), makeHint(tr("blocks a side")));

    setWidget(content);
    setMinimumWidth(content->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width());
}

} // namespace workaday
