// A panel that sums up a period of the run. It lets the user choose how long, and works off the GUI thread.
#pragma once

#include "analysis/period.h"
#include "ui/document/errand.h"
#include "ui/panels/panel.h"

#include <QElapsedTimer>

class QComboBox;
class QLabel;

namespace workaday {

class PeriodPanel : public Panel {
    Q_OBJECT
public:
    explicit PeriodPanel(Document& document);

    /// "Day 2, 06:00 to Day 3, 06:00", for what is shown.
    QString periodInWords() const;
    /// Whether what is shown is about to be replaced though the clock stands, so is not fit to export.
    bool isOutdated() const;

protected:
    /// All that could be summed up; empty if there is nothing yet.
    virtual Period available() const = 0;
    /// Of the summary that is on show; empty if there is none.
    virtual Period shown() const = 0;
    /// Starts the errand. It is called again only for another period, or after forget.
    virtual void sumUp(Period period) = 0;

    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    /// For when the same period has come to mean something else.
    void forget();

    Errand& errand() { return errand_; }
    /// For the header.
    QWidget* lengthBox() const;
    QWidget* statusLabel() const;

private:
    void showStatus();

    QComboBox* length_;
    QLabel* status_;
    Period period_;
    QElapsedTimer sinceStart_;
    QTimer whileBusy_;
    Errand errand_;
};

} // namespace workaday
