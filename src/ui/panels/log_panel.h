// The record as sentences, filtered by person and by kind of event.
#pragma once

#include "ui/models/log_model.h"
#include "ui/panels/panel.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace workaday {

class PersonRows;

class LogPanel : public Panel {
    Q_OBJECT
public:
    explicit LogPanel(Document& document);

    LogModel::Filter filter() const;
    PersonRows& lines() const { return *lines_; }

protected:
    void refresh() override;

private:
    void listKinds();
    void explain(const QModelIndex& line);
    void keepPlaceAfterInsertion(int rows);

    QLineEdit* search_;
    QComboBox* kind_;
    QCheckBox* selectedOnly_;
    LogModel* model_;
    PersonRows* lines_;
};

} // namespace workaday
