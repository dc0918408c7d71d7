#include "ui/app/help_menu.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace workaday {
namespace {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

void showControls(QWidget* parent) {
    const QList<QStringList> rows{
        {{}, Help::tr("<b>Mouse</b>"), Help::tr("<b>Touchpad</b>"), Help::tr("<b>Keys, in the view</b>")},
        {Help::tr("<b>Orbit</b>"), Help::tr("Drag"), Help::tr("Shift and two fingers"),
         Help::tr("Shift and arrows")},
        {Help::tr("<b>Pan</b>"), Help::tr("Right drag, or Shift and drag"), Help::tr("Two fingers"),
         Help::tr("Arrows, or W A S D")},
        {Help::tr("<b>Zoom</b>"), Help::tr("Wheel"), Help::tr("Pinch, or Ctrl and two fingers"),
         Help::tr("+ and −")},
        {Help::tr("<b>Follow</b>"), Help::tr("Click a person"), Help::tr("Tap a person"), Help::tr("F")},
        {Help::tr("<b>Return</b>"), Help::tr("Click elsewhere"), Help::tr("Tap elsewhere"), Help::tr("Esc")},
        {Help::tr("<b>Whole city</b>"), {}, {}, Help::tr("H")},
    };
    QString table;
    for (const QStringList& row : rows)
        table += "<tr><td>" + row.join(QStringLiteral("</td><td>")) + "</td></tr>";
    QMessageBox(QMessageBox::NoIcon, Help::tr("Moving the camera"),
                "<table cellpadding='6' style='white-space:nowrap'>" + table + "</table>", QMessageBox::Close,
                parent)
        .exec();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, Help::tr("About Workaday"),
        Help::tr("<h3>Workaday %1</h3><p>Cities of people who decide for themselves.</p>"
                 "<p>Free software under the GNU General Public License, version 3, with no warranty.</p>")
            .arg(QStringLiteral(WORKADAY_VERSION)));
}

} // namespace

void addHelpMenu(QMainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Help::tr("&Help"));
    menu->addAction(Help::tr("&Moving the camera"), QKeySequence::HelpContents, &window,
                    [&window] { showControls(&window); });
    menu->addAction(Help::tr("&About Workaday"), &window, [&window] { showAbout(&window); });
}

} // namespace workaday
