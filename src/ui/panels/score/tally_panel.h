// The chart of the tallies, which the Scoreboard and the Charts dock both have.
#pragma once

#include "ui/charts/tally_chart.h"
#include "ui/panels/panel.h"

namespace workaday {

class Plot;

class TallyPanel final : public Panel {
public:
    TallyPanel(Document& document, const char* plotName);

private:
    void refresh() override;

    TallyChart chart_;
    Plot* plot_;
};

} // namespace workaday
