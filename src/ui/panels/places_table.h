// The places of a period with their patronage, refusals and takings. A click on a row selects its place.
#pragma once

#include "analysis/survey.h"
#include "ui/charts/ledger.h"
#include "ui/panels/text_table.h"

namespace workaday {

class Document;

/// A click on a heading lists the places with the most of that.
class PlacesTable : public TextTable {
    Q_OBJECT
public:
    explicit PlacesTable(Document& document);

    /// It is empty without a ledger.
    void setFigures(std::shared_ptr<const Survey> survey, std::shared_ptr<const Ledger> ledger);

private:
    enum Column { Title, Kind, Mean, Peak, Patronage, Refusals, Takings };

    double figureOf(PlaceId place) const;
    void list();

    Document& document_;
    std::shared_ptr<const Survey> survey_;
    std::shared_ptr<const Ledger> ledger_;
    int sortedBy_ = Patronage;
    std::vector<PlaceId> listed_;
};

} // namespace workaday
