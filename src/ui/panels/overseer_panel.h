// Everyone at the playhead, a row each, with a search and a filter by activity.
#pragma once

#include "ui/panels/panel.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace workaday {

class PeopleTable;

class OverseerPanel : public Panel {
    Q_OBJECT
public:
    explicit OverseerPanel(Document& document);

    /// Those in the table at the playhead, in its order, even if the dock is closed.
    std::vector<PersonId> listedPeople() const;

protected:
    void refresh() override;

private:
    void showCount();
    void describeSearch();
    void listStatuses();
    void applyFilter();
    QWidget* makePickedSetBar();

    QLineEdit* search_;
    QComboBox* status_;
    QLabel* count_;
    PeopleTable* table_;
};

} // namespace workaday
