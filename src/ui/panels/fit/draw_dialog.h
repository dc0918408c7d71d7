// Asks for the shape of a target that is to be drawn, and what to start from.
#pragma once

#include <QDialog>

class QComboBox;
class QListWidget;

namespace workaday {

struct DayTable;
struct Scenario;

class DrawDialog : public QDialog {
    Q_OBJECT
public:
    DrawDialog(const Scenario& scenario, QWidget* parent);

    /// With flat lines.
    DayTable shape() const;
    bool startsFromCity() const;

private:
    std::vector<std::string> chosenNames() const;

    QListWidget* activities_;
    QComboBox* step_;
    QComboBox* from_;
    QComboBox* to_;
    QComboBox* start_;
};

} // namespace workaday
