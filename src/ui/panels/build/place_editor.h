// The form that changes the selected place: its kind, capacity, hours, parking and height.
#pragma once

#include "scenario/city_edit.h"
#include "ui/panels/panel.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace workaday {

class Builder;

class PlaceEditor : public Panel {
    Q_OBJECT
public:
    PlaceEditor(Document& document, Builder& builder);

private:
    struct Values {
        QString kind;
        int capacity = 0;
        Span hours;
        int parking = 0;
        double height = 0;

        bool operator==(const Values&) const = default;
    };

    void refresh() override;
    /// None unless a place that stands is selected.
    PlaceId selected() const;
    Values entered() const;
    void enter(const Values& values);
    void apply();

    Builder& builder_;
    QWidget* form_;
    QLabel* title_;
    QComboBox* kind_;
    QSpinBox* capacity_;
    QDoubleSpinBox* opens_;
    QDoubleSpinBox* closes_;
    QSpinBox* parking_;
    QDoubleSpinBox* height_;
    QPushButton* apply_;
    QLabel* objection_;
    PlaceId shownPlace_;
    /// The place's own, and the same as the fields have rounded them. What is typed stays until they change.
    Values actual_;
    Values shown_;
};

} // namespace workaday
