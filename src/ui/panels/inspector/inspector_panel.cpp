#include "ui/panels/inspector/inspector_panel.h"

#include "ui/panels/inspector/passer_page.h"
#include "ui/panels/inspector/person_page.h"
#include "ui/panels/inspector/place_page.h"
#include "ui/panels/labels.h"

#include <QLabel>

namespace workaday {

InspectorPanel::InspectorPanel(Document& document, const RunActions& actions) {
    QLabel* hint =
        makeEmptyState(tr("Click a person in the view, the overseer or the log to see why they do what "
                          "they do.\n\nClick a building or a park to see who is there."));
    QLabel* unbuilt = makeEmptyState(tr("The selected place has not been built yet at this moment."));
    unbuilt->setObjectName("unbuilt");
    QWidget* person = new PersonPage(document, actions);
    QWidget* place = new PlacePage(document);
    QWidget* passer = new PasserPage(document);
    addWidget(hint);
    addWidget(person);
    addWidget(place);
    addWidget(passer);
    addWidget(unbuilt);

    const auto turnPage = [=, this, &document] {
        const Selection& selection = document.selection();
        setCurrentWidget(selection.person                 ? person
                         : selection.place                ? place
                         : selection.passer               ? passer
                         : document.awaitsSelectedPlace() ? unbuilt
                                                          : hint);
    };
    connect(&document, &Document::selectionChanged, this, turnPage);
    turnPage();
}

} // namespace workaday
