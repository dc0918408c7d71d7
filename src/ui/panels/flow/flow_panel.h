// The flow estimate: its overlays, its knobs, how it settles, and what it says of the selected street.
#pragma once

#include "ui/document/flow_watch.h"
#include "ui/panels/panel.h"

class QActionGroup;
class QComboBox;
class QFormLayout;
class QLabel;

namespace workaday {

class Plot;
class StreetFigures;

class FlowPanel : public Panel {
    Q_OBJECT
public:
    explicit FlowPanel(Document& document);

    /// For a menu: the overlays, a separator, and the modes. They work while the panel is hidden.
    QList<QAction*> overlayActions() const;

    /// For the Export menu; the panel has a button for it too. The panel cannot ask for a file, so the window
    /// must connect it: take `csvExport()`, ask where, and start what that returns as any other export.
    QAction* exportAction() const { return export_; }
    using CsvExport = std::function<BackgroundJob::Work(const QString& path, CsvDialect dialect)>;
    /// Of the estimate as it is now. There is one whenever the action is enabled.
    CsvExport csvExport() const;

    /// It has the current estimate, and says whether that is steady.
    const FlowWatch& watch() const { return watch_; }

    QSize sizeHint() const override { return {300, 520}; }

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addChoices();
    void addKnobs();
    void offerChoices();
    void choose();
    QString stateInWords() const;

    FlowWatch watch_;
    QFormLayout* form_ = nullptr;
    QActionGroup* overlays_;
    QActionGroup* modes_;
    QAction* separator_;
    QAction* export_;
    QComboBox* overlayBox_ = nullptr;
    QComboBox* modeBox_ = nullptr;
    QComboBox* kindBox_ = nullptr;
    QLabel* noRoads_;
    QLabel* state_;
    QWidget* guidance_ = nullptr;
    StreetFigures* street_;
    Plot* chart_;
    /// What the chart shows.
    std::shared_ptr<const FlowEstimate> charted_;
};

} // namespace workaday
