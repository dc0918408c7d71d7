#include "ui/panels/build/place_editor.h"

#include "ui/panels/build/builder.h"
#include "ui/panels/build/tools.h"
#include "ui/panels/controls/fields.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace workaday {

PlaceEditor::PlaceEditor(Document& document, Builder& builder)
    : Panel(document), builder_(builder), form_(new QWidget), title_(makeHeading()),
      kind_(makeChoice("placeKind")),
      capacity_(makeNumber<QSpinBox>("placeCapacity", 0, 1'000'000, tr(" people"))),
      opens_(makeNumber<QDoubleSpinBox>("placeOpens", 0, 24, {})),
      closes_(makeNumber<QDoubleSpinBox>("placeCloses", 0, 24, {})),
      parking_(makeNumber<QSpinBox>("placeParking", 0, 10'000, tr(" spaces"))),
      height_(makeNumber<QDoubleSpinBox>("placeHeight", 2, 500, tr(" m"))),
      apply_(new QPushButton(tr("Change this place"))), objection_(makeWarningLabel()) {
    apply_->setObjectName("changePlace");
    capacity_->setSpecialValueText(tr("No limit"));
    opens_->setAccessibleName(tr("Opens at"));
    closes_->setAccessibleName(tr("Closes at"));
    height_->setDecimals(1);

    auto* rows = new QFormLayout(form_);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(4);
    rows->addRow(title_);
    rows->addRow(tr("Kind"), kind_);
    rows->addRow(tr("Seats"), capacity_);
    rows->addRow(tr("Hours"), makeRowOf({opens_, closes_}));
    rows->addRow(tr("Parking"), parking_);
    rows->addRow(tr("Height"), height_);
    rows->addRow(apply_);
    rows->addRow(objection_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(form_);

    const auto offer = [this] { apply_->setEnabled(entered() != shown_); };
    connect(kind_, &QComboBox::currentIndexChanged, this, offer);
    for (const QSpinBox* box : {capacity_, parking_})
        connect(box, &QSpinBox::valueChanged, this, offer);
    for (const QDoubleSpinBox* box : {opens_, closes_, height_})
        connect(box, &QDoubleSpinBox::valueChanged, this, offer);
    connect(apply_, &QPushButton::clicked, this, &PlaceEditor::apply);
    connect(&document, &Document::selectionChanged, this, &PlaceEditor::refreshIfSeen);
}

PlaceId PlaceEditor::selected() const {
    return Worksite{.world = document().moment().sharedWorld()}.standing(document().selection().place);
}

void PlaceEditor::refresh() {
    const PlaceId id = selected();
    const bool isAnother = std::exchange(shownPlace_, id) != id;
    form_->setVisible(static_cast<bool>(id));
    if (!id)
        return;
    const World& world = document().moment().world();
    const Place& place = world.city().places[id];
    const PlaceKind& kind = world.kindOf(id);
    const Values actual{QString::fromStdString(kind.name), kind.capacity, kind.hours, kind.parking,
                        place.building ? world.city().buildings[place.building].height : 0};
    title_->setText(QString::fromStdString(world.city().titleOf(id)));
    QStringList kinds = buildableKinds(world.scenario()) << actual.kind;
    kinds.removeDuplicates();
    setChoices(*kind_, kinds);
    auto* rows = qobject_cast<QFormLayout*>(form_->layout());
    rows->setRowVisible(parking_, world.roadMap() != nullptr);
    rows->setRowVisible(height_, place.building && !place.tower);
    if (std::exchange(actual_, actual) != actual || isAnother)
        enter(actual);
}

PlaceEditor::Values PlaceEditor::entered() const {
    return {kind_->currentText(),
            capacity_->value(),
            {opens_->value(), closes_->value()},
            parking_->value(),
            height_->value()};
}

void PlaceEditor::enter(const Values& values) {
    kind_->setCurrentText(values.kind);
    capacity_->setValue(values.capacity);
    opens_->setValue(values.hours.from);
    closes_->setValue(values.hours.to);
    parking_->setValue(values.parking);
    height_->setValue(values.height);
    shown_ = entered();
    apply_->setEnabled(false);
    objection_->clear();
}

void PlaceEditor::apply() {
    const PlaceId id = selected();
    if (!id)
        return;
    const Values wanted = entered();
    const auto ifChanged = [&](auto Values::* value) {
        return wanted.*value == shown_.*value ? std::nullopt : std::optional(wanted.*value);
    };
    const CityEdit change{
        .into = ifChanged(&Values::kind).value_or(QString()).toStdString(),
        .terms = {ifChanged(&Values::capacity), ifChanged(&Values::hours), ifChanged(&Values::parking)},
        .height = ifChanged(&Values::height)};
    objection_->clear();
    builder_.submit(
        [id, change, period = builder_.options().period](const Worksite& site) {
            return site.standing(id) ? intentToChange(id, change, period, site)
                                     : Intent{.objection = tr("that place is gone")};
        },
        [this](const QString& reason) { objection_->setText(reason); });
}

} // namespace workaday
