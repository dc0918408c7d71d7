// Every parameter, in groups that fold, with a search. It is generated from the declaration.
#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QScrollArea;
class QToolButton;

namespace workaday {

class Document;
class ParameterRow;

class ScenarioPanel : public QWidget {
    Q_OBJECT
public:
    explicit ScenarioPanel(Document& document);

private:
    struct Group {
        QToolButton* heading;
        std::vector<ParameterRow*> rows;
    };

    void build();
    void applyFilter();

    Document& document_;
    QLineEdit* search_;
    QCheckBox* changedOnly_;
    QScrollArea* area_;
    QLabel* nothingFound_ = nullptr;
    std::vector<Group> groups_;
};

} // namespace workaday
