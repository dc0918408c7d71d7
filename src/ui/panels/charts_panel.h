// The three live charts of the city's last 24 hours.
#pragma once

#include <QWidget>

namespace workaday {

class Document;

class ChartsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ChartsPanel(Document& document);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace workaday
