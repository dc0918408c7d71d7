// Facts in two columns: captions, and what there is to say.
#pragma once

#include "ui/panels/facts/fact.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace workaday {

class Document;

class FactSheet : public QWidget {
    Q_OBJECT
public:
    /// A link selects its place in the document.
    FactSheet(Document& document, const char* name);

    void setFacts(Facts facts);
    const Facts& facts() const { return facts_; }

protected:
    void changeEvent(QEvent* event) override;

private:
    class Bar;
    struct Row {
        QLabel* caption;
        Bar* bar;
        QLabel* text;
    };

    void addRow();
    void fillRows();

    Document& document_;
    QGridLayout* grid_;
    /// As many as there have ever been facts. The spare ones are hidden.
    std::vector<Row> rows_;
    Facts facts_;
};

} // namespace workaday
