#include "ui/panels/inspector_panel.h"

#include "ui/panels/labels.h"
#include "ui/panels/person_page.h"
#include "ui/panels/place_page.h"

#include <QLabel>

namespace workaday {

InspectorPanel::InspectorPanel(Document& document) {
    QLabel* hint = makeHint(tr("Click a person in the view, the overseer or the log to see their last three "
                               "days.\n\nClick a building or a park to see who is there."));
    hint->setAlignment(Qt::AlignCenter);
    hint->setMargin(24);
    QWidget* person = new PersonPage(document);
    QWidget* place = new PlacePage(document);
    addWidget(hint);
    addWidget(person);
    addWidget(place);

    const auto turnPage = [=, this, &document] {
        const Selection& selection = document.selection();
        setCurrentWidget(selection.person ? person : selection.place ? place : hint);
    };
    connect(&document, &Document::selectionChanged, this, turnPage);
    turnPage();
}

} // namespace workaday
