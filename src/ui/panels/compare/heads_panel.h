// The timetable, the needs and chance on the same city and people, each with its day.
#pragma once

#include "ui/document/errand.h"
#include "ui/panels/panel.h"

class QLabel;
class QPushButton;

namespace workaday {

class Plot;
struct HeadTrials;

class HeadsPanel : public Panel {
    Q_OBJECT
public:
    explicit HeadsPanel(Document& document);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void start();
    void clearPlots();
    void showTrials(const HeadTrials& trials);

    QLabel* status_;
    QPushButton* start_;
    std::array<Plot*, 3> plots_{};
    /// What the latest errand was for.
    std::optional<Scenario> tried_;
    QTimer whileBusy_;
    Errand errand_;
};

} // namespace workaday
