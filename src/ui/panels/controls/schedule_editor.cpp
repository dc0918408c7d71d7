#include "ui/panels/controls/schedule_editor.h"

#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/controls/day_strip.h"
#include "ui/panels/controls/steady.h"
#include "ui/panels/labels.h"

#include <QComboBox>
#include <QGridLayout>

namespace workaday {
namespace {

bool isFollowed(const Model& model, const std::string& name) {
    const ScheduleId schedule = findNamed(model.scenario().schedules, name);
    const auto follows = [&](GroupId group) { return model.profileOf(group).schedule == schedule; };
    for (const GroupId group : model.scenario().groups.ids())
        if (follows(group))
            return true;
    return follows({});
}

} // namespace

ScheduleEditor::ScheduleEditor(Document& document, const std::string& schedule)
    : strip_(new DayStrip(document, schedule)) {
    strip_->setObjectName(QString::fromStdString("strip:" + schedule));
    auto* day = new Steady<QComboBox>;
    day->setObjectName(QString::fromStdString("day:" + schedule));
    day->setAccessibleName(tr("Day shown"));
    for (int number = Qt::Monday; number <= Qt::Sunday; ++number)
        day->addItem(locale().standaloneDayName(number));
    connect(day, &QComboBox::currentIndexChanged, strip_, &DayStrip::showDay);
    day->setCurrentIndex(static_cast<int>(Routines::weekdayOf(dayOf(document.moment().time()))));

    QLabel* note =
        makeHint(tr("Nobody follows it yet. Under People, or in a group, set Head to “routine” and "
                    "choose it as the Schedule."));
    note->setObjectName("unfollowed");
    note->setFont(smallFont(font()));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 3, 4, 3);
    grid->setSpacing(3);
    grid->addWidget(makePlainLabel(day->accessibleName()), 0, 0);
    grid->addWidget(day, 0, 1);
    grid->addWidget(strip_, 1, 0, 1, 2);
    grid->addWidget(note, 2, 0, 1, 2);

    const auto follow = [&document, schedule, note] {
        note->setHidden(isFollowed(document.model(), schedule));
    };
    connect(&document, &Document::scenarioChanged, note, follow);
    follow();
}

} // namespace workaday
