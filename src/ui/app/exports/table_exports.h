// Exports of the run, the log, the overseer and the roads. Each takes them as they are when it is asked for.
#pragma once

#include "exchange/run_export.h"
#include "ui/app/exports/export_desk.h"

namespace workaday {

class ChatPanel;
class Document;
class FlowPanel;
class LogPanel;
class OverseerPanel;
class RowsPane;
class VehiclesPanel;

class TableExports : public QObject {
    Q_OBJECT
public:
    TableExports(Document& document, ExportDesk& desk) : QObject(&desk), document_(document), desk_(desk) {}

    /// The six CSV files, up to the playhead.
    void exportRun();
    /// Asks for the format, the span and the sample.
    void exportForProgram();
    /// As text or CSV.
    void exportLog(const LogPanel& panel, ExportDesk::Format format);
    void exportChat(const ChatPanel& panel, ExportDesk::Format format);
    void exportOverseer(OverseerPanel& panel);
    /// Of a predicate or a question, as they are filtered and sorted. There must be a listing.
    void exportRows(const RowsPane& pane);
    void exportVehicles(const VehiclesPanel& panel);
    void exportFlows(const FlowPanel& panel);

private:
    /// Asks for the plan's folder. False if the user cancels.
    bool exportInto(const Record& record, ExportPlan plan, const QString& question);
    /// For work that writes the one file at that path.
    void start(const QString& title, const QString& path, const BackgroundJob::Work& work);

    Document& document_;
    ExportDesk& desk_;
    RunFormat lastFormat_ = RunFormat::GeoJson;
};

} // namespace workaday
