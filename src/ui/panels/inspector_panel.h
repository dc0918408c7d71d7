// Shows the page for whatever is selected.
#pragma once

#include <QStackedWidget>

namespace workaday {

class Document;

class InspectorPanel : public QStackedWidget {
    Q_OBJECT
public:
    explicit InspectorPanel(Document& document);
};

} // namespace workaday
