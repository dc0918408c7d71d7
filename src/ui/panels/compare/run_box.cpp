#include "ui/panels/compare/run_box.h"

#include "ui/document/run_list.h"

#include <QComboBox>
#include <QCoreApplication>

namespace workaday {

QComboBox* makeRunBox(RunList& runs, RunRole role) {
    auto* box = new QComboBox;
    box->setObjectName(role == RunRole::Shown ? "shownRun" : "otherRun");
    box->setAccessibleName(role == RunRole::Shown
                               ? QCoreApplication::translate("RunBox", "The run that is shown and edited")
                               : QCoreApplication::translate("RunBox", "The run that it is compared with"));
    box->setToolTip(box->accessibleName());
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    const auto list = [box, &runs, role] {
        box->clear();
        for (std::size_t run = 0; run < runs.size(); ++run)
            if (role == RunRole::Shown || run != runs.shown())
                box->addItem(runs.nameOf(run), qulonglong{run});
        box->setCurrentIndex(
            box->findData(qulonglong{role == RunRole::Shown ? runs.shown() : runs.other().value_or(0)}));
    };
    QObject::connect(&runs, &RunList::changed, box, list);
    QObject::connect(box, &QComboBox::activated, &runs, [box, &runs, role] {
        (runs.*
         (role == RunRole::Shown ? &RunList::show : &RunList::compareWith))(box->currentData().toULongLong());
    });
    list();
    return box;
}

} // namespace workaday
