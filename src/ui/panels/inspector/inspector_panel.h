// Shows the page for whatever is selected.
#pragma once

#include <QStackedWidget>

namespace workaday {

class Document;
class RunActions;

class InspectorPanel : public QStackedWidget {
    Q_OBJECT
public:
    InspectorPanel(Document& document, const RunActions& actions);
};

} // namespace workaday
