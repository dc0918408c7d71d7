// The inspector's page for a place: what it is, how it fares, and who is in it.
#pragma once

#include "ui/panels/panel.h"

class QComboBox;
class QLabel;

namespace workaday {

class FactSheet;
class PeopleTable;

class PlacePage : public Panel {
    Q_OBJECT
public:
    explicit PlacePage(Document& document);

protected:
    void refresh() override;

private:
    /// On a map, one building can hold several places.
    void listNeighbours(PlaceId place);

    QLabel* identity_;
    QComboBox* neighbours_;
    /// One for each of its choices.
    std::vector<PlaceId> listed_;
    QLabel* attendance_;
    FactSheet* facts_;
    PeopleTable* table_;
};

} // namespace workaday
