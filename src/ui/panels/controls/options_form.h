// The options that a scenario offers its rules, each with what it means.
#pragma once

#include "scenario/key.h"

#include <QWidget>

class QLabel;

namespace workaday {

class Document;

/// It must be made anew when the scenario is replaced.
class OptionsForm : public QWidget {
    Q_OBJECT
public:
    explicit OptionsForm(Document& document);

private:
    struct Row {
        QWidget* choice;
        QWidget* number;
        QLabel* help;
    };

    void follow();

    Document& document_;
    std::vector<Row> rows_;
    QWidget* restart_;
};

/// For an option's `choice`: a list of its choices, which follows them. It edits the document.
QWidget* makeOptionChoice(Document& document, const Key& key);

} // namespace workaday
