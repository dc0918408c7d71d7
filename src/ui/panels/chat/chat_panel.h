// What people have said up to the playhead.
#pragma once

#include "ui/models/log_model.h"
#include "ui/panels/panel.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace workaday {

class ChatModel;
class PersonRows;

class ChatPanel : public Panel {
    Q_OBJECT
public:
    explicit ChatPanel(Document& document);

    /// It passes only messages.
    LogModel::Filter filter() const;
    PersonRows& lines() const { return *lines_; }

protected:
    void refresh() override;

private:
    void followTheEnd();
    void fitRows();
    QString emptyText() const;
    void goTo(const QModelIndex& line);

    QLineEdit* search_;
    QCheckBox* selectedOnly_;
    QLabel* note_;
    ChatModel* model_;
    PersonRows* lines_;
    /// False while the reader has scrolled up.
    bool followsEnd_ = true;
};

} // namespace workaday
