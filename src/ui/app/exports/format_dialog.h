// Asks in which format to export the run, how much of it, and where on Earth a generated city lies.
#pragma once

#include "exchange/run_export.h"
#include "scenario/edit.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace workaday {

class FormatDialog : public QDialog {
    Q_OBJECT
public:
    /// The span must lie in `recorded`, and is at first that up to the playhead.
    FormatDialog(Period recorded, Time playhead, const World& world, GeoPoint origin, RunFormat format,
                 QWidget& window);

    /// With no folder or dialect. Throws InputError, unless the dialog has been accepted.
    ExportPlan plan() const;
    /// For as much of the anchor as the user has changed.
    std::vector<Edit> anchorEdits() const;

private:
    void review();

    Period recorded_;
    Time playhead_;
    std::size_t people_;
    bool isMap_;
    GeoPoint origin_;
    QFormLayout* form_;
    QComboBox* format_;
    QLabel* contents_;
    QLineEdit* from_;
    QLineEdit* to_;
    QDoubleSpinBox* sample_;
    QDoubleSpinBox* latitude_;
    QDoubleSpinBox* longitude_;
    QLabel* outcome_;
    /// The origin as the boxes have rounded it.
    GeoPoint shownOrigin_;
};

} // namespace workaday
