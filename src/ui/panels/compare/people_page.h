// Who gained and lost the most between two runs, and the selected person's day in each.
#pragma once

#include "analysis/comparison.h"
#include "ui/document/errand.h"
#include "ui/panels/panel.h"

class QComboBox;

namespace workaday {

class Plot;
class Rival;
class TextTable;

class PeoplePage : public Panel {
    Q_OBJECT
public:
    PeoplePage(Document& document, const Rival& rival);

    /// Null shows nothing. The first name is the rival's.
    void show(std::shared_ptr<const Comparison> comparison, const std::array<QString, 2>& names);

protected:
    void refresh() override;

private:
    void listPeople();
    void showDays();

    const Rival& rival_;
    std::shared_ptr<const Comparison> comparison_;
    std::array<QString, 2> names_;
    QComboBox* measure_;
    QComboBox* direction_;
    TextTable* table_;
    std::vector<PersonId> listed_;
    std::array<Plot*, 2> days_;
    /// What the two charts are of.
    std::optional<std::pair<PersonId, Period>> drawn_;
    std::array<Errand, 2> tracers_{Errand(this), Errand(this)};
};

} // namespace workaday
