// What the rules have counted, for whom, and when.
#pragma once

#include "ui/panels/panel.h"

class QBoxLayout;

namespace workaday {

class PersonRows;
class ScoreModel;

class ScoreboardPanel : public Panel {
    Q_OBJECT
public:
    explicit ScoreboardPanel(Document& document);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    ScoreModel* totals_;
    ScoreModel* rankings_;
    PersonRows* totalRows_;
    PersonRows* rankingRows_;
    QWidget* chart_;
    QBoxLayout* layout_;
};

} // namespace workaday
