// The table of people that the overseer and the inspector show, with columns fitted to the run.
#pragma once

#include "ui/models/people_model.h"
#include "ui/panels/person_rows.h"

namespace workaday {

class PeopleTable : public PersonRows {
    Q_OBJECT
public:
    explicit PeopleTable(Document& document);

    PeopleModel& people() const { return *people_; }

    /// Shows the document's moment, and marks its selected person.
    void refresh();
    void scrollToSelected();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Claim {
        int least = 0;
        int wanted = 0;
    };

    /// The widths that each column can do with and would like, in pixels.
    QList<Claim> claims() const;
    void fitColumns();
    void markSelected();

    Document& document_;
    PeopleModel* people_;
};

} // namespace workaday
