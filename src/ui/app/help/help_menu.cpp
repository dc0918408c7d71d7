#include "ui/app/help/help_menu.h"

#include "ui/app/help/manual_view.h"
#include "ui/app/help/manual_window.h"
#include "ui/app/help/shortcut_list.h"
#include "ui/app/help/tour_bar.h"
#include "ui/app/help/welcome.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace workaday {
namespace {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

/// It is made when it is first asked for, and keeps its page and its place when it is closed.
template <typename Kind>
void bringUp(QMainWindow& window) {
    Kind* help = window.findChild<Kind*>();
    (help ? help : new Kind(window))->bringUp();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, Help::tr("About Workaday"),
        QStringLiteral("<h3>Workaday " WORKADAY_VERSION "</h3><p>%1</p><p>%2</p>")
            .arg(Help::tr("Cities of people who decide for themselves."),
                 Help::tr(
                     "Free software under the GNU General Public License, version 3, with no warranty.")));
}

} // namespace

void showManualPage(QMainWindow& window, const QString& name) {
    bringUp<ManualWindow>(window);
    window.findChild<ManualView*>()->go(firstPage().resolved(QUrl(name)));
}

void addHelpMenu(QMainWindow& window, TourBar& tour, QAction& examples) {
    QMenu* menu = window.menuBar()->addMenu(Help::tr("&Help"));
    menu->addAction(Help::tr("&Manual"), Qt::Key_F1, &window, [&window] { bringUp<ManualWindow>(window); });
    menu->addAction(Help::tr("&Shortcuts and camera"), Qt::CTRL | Qt::Key_F1, &window,
                    [&window] { bringUp<ShortcutList>(window); });
    menu->addSeparator();
    QAction* takeTour = menu->addAction(Help::tr("Take the &tour"), &tour, &TourBar::begin);
    takeTour->setObjectName("takeTour");
    menu->addAction(Help::tr("&Examples…"), &examples, &QAction::trigger);
    menu->addAction(Help::tr("&Welcome…"), &window,
                    [takeTour, &examples, &window] { (new Welcome(*takeTour, examples, window))->open(); })
        ->setObjectName("welcome");
    menu->addSeparator();
    menu->addAction(Help::tr("&About Workaday"), &window, [&window] { showAbout(&window); });
}

} // namespace workaday
