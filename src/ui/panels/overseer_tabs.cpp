#include "ui/panels/overseer_tabs.h"

#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/document/picked_set.h"

#include <QBoxLayout>
#include <QTabBar>

namespace workaday {

QWidget* makeOverseerTabs(Document& document, QWidget* people, QWidget* vehicles) {
    auto* page = new QWidget;
    auto* tabs = new QTabBar;
    tabs->setObjectName("overseerTabs");
    tabs->setAccessibleName(QCoreApplication::translate("OverseerTabs", "Which table is shown"));
    tabs->setFont(smallFont(page->font()));
    tabs->setDocumentMode(true);
    tabs->setExpanding(false);
    tabs->addTab(QCoreApplication::translate("OverseerTabs", "People"));
    tabs->addTab(QCoreApplication::translate("OverseerTabs", "Vehicles"));
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabs);
    column->addWidget(people, 1);
    column->addWidget(vehicles, 1);

    const auto turnPage = [=, &document] {
        const bool hasVehicles = document.moment().world().roadMap() != nullptr;
        const bool showsVehicles = hasVehicles && tabs->currentIndex() == 1;
        tabs->setVisible(hasVehicles);
        (showsVehicles ? people : vehicles)->hide();
        (showsVehicles ? vehicles : people)->show();
    };
    QObject::connect(tabs, &QTabBar::currentChanged, page, turnPage);
    QObject::connect(&document, &Document::runAdopted, page, turnPage);
    QObject::connect(&document.pickedSet(), &PickedSet::changed, page, [tabs, &document] {
        if (const auto& members = document.pickedSet().members(); members && !members->people.empty())
            tabs->setCurrentIndex(0);
    });
    turnPage();
    return page;
}

} // namespace workaday
