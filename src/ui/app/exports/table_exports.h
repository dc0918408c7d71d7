// Exports of the run, the log and the overseer. Each takes them as they are when it is asked for.
#pragma once

#include "ui/app/exports/export_desk.h"

namespace workaday {

class Document;
class LogPanel;
class OverseerPanel;

class TableExports : public QObject {
    Q_OBJECT
public:
    TableExports(Document& document, ExportDesk& desk) : QObject(&desk), document_(document), desk_(desk) {}

    /// The six CSV files, up to the playhead.
    void exportRun();
    /// As text or CSV.
    void exportLog(const LogPanel& panel, ExportDesk::Format format);
    void exportOverseer(OverseerPanel& panel);

private:
    Document& document_;
    ExportDesk& desk_;
};

} // namespace workaday
