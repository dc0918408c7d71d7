// Where a frame's time goes, how much the engine does each second, and what takes the memory.
#pragma once

#include "ui/document/frame_ledger.h"
#include "ui/document/runner.h"
#include "ui/panels/panel.h"

#include <QTimer>

namespace workaday {

class TextTable;

class PerformancePanel : public Panel {
    Q_OBJECT
public:
    explicit PerformancePanel(Document& document);

protected:
    /// Its figures are means over a second, so it keeps its own time.
    void refresh() override {}
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Reading {
        std::chrono::steady_clock::time_point at;
        double guiSeconds = 0;
        FrameLedger ledger;
        Runner::Tally engine;
    };

    Reading read() const;
    void showSinceLast();
    void showFrame(const Reading& now);
    void showWork(const Reading& now);
    void showMemory(const Reading& now);

    TextTable* frame_;
    TextTable* work_;
    TextTable* memory_;
    Reading last_;
    QTimer timer_;
};

} // namespace workaday
