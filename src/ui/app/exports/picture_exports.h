// Exports of the view, the window and the charts. They are drawn on the GUI thread, and written off it.
#pragma once

#include "ui/app/exports/export_desk.h"

namespace workaday {

class CityView;
class Document;
struct PlotContent;

class PictureExports : public QObject {
    Q_OBJECT
public:
    PictureExports(Document& document, CityView& view, ExportDesk& desk)
        : QObject(&desk), document_(document), view_(view), desk_(desk) {}

    void exportView();
    void exportWindow();
    /// As it is on the screen.
    void exportCutAway(QWidget& cutAway);
    /// As PNG or SVG, or its figures as CSV. The subject goes in the file's name.
    void exportChart(const PlotContent& chart, const QString& subject, ExportDesk::Format format);

private:
    /// Reports a failure to draw.
    void drawAndSave(const QString& path, const std::function<QImage()>& draw);

    Document& document_;
    CityView& view_;
    ExportDesk& desk_;
};

} // namespace workaday
