#include "ui/panels/transport_bar.h"

#include "ui/document/run_list.h"
#include "ui/panels/buttons.h"
#include "ui/panels/compare/run_box.h"
#include "ui/panels/controls/parameter_editor.h"
#include "ui/panels/icons.h"
#include "ui/panels/labels.h"
#include "ui/panels/mnemonics.h"
#include "ui/panels/run_actions.h"
#include "ui/panels/timeline.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace workaday {
namespace {

QToolButton* makeTextButton(QAction* action, const char* name) {
    QToolButton* button = makeActionButton(action);
    button->setObjectName(name);
    return button;
}

} // namespace

TransportBar::TransportBar(Document& document, const RunActions& actions) {
    setObjectName("transport");
    setIconSize({16, 16});
    layout()->setSpacing(3);
    // The style's own arrow to what does not fit cannot be seen in the dark.
    if (auto* more = findChild<QToolButton*>("qt_toolbar_ext_button"))
        more->setIcon(iconOf(Glyph::FarRight));
    for (QAction* action : {actions.restart, actions.stepBack, actions.playOrPause, actions.stepForward}) {
        // A screen reader says the caption of a button that shows only an icon.
        const auto name = [action] { action->setIconText(plainCaption(action->text())); };
        connect(action, &QAction::changed, this, name);
        name();
        addAction(action);
    }
    addWidget(makeSpeedBox(document));
    addWidget(makeClock(document));

    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(spacer);
    QWidget* head = makeParameterEditor(document, {"people", "head"});
    head->setAccessibleName(tr("Head"));
    auto* labelled = new QWidget; // one widget, so that a narrow bar never keeps the label alone
    auto* row = new QHBoxLayout(labelled);
    row->setContentsMargins(0, 0, 4, 0);
    row->addWidget(new QLabel(tr("Head")));
    row->addWidget(head);
    addWidget(labelled);
    QToolButton* follow = makeTextButton(actions.followSomeone, "followSomeone");
    addWidget(follow);
    follow->setAutoRaise(false);
}

QWidget* TransportBar::makeSpeedBox(Document& document) {
    auto* box = new QComboBox;
    box->setObjectName("speed");
    box->setAccessibleName(tr("Speed"));
    box->setToolTip(tr("At 1×, one second is ten minutes of the city's day"));
    for (const double speed : kSpeeds)
        box->addItem(speedName(speed));
    // Only the list has room for the longest name, or the bar would not fit beside the forms.
    box->view()->setMinimumWidth(box->sizeHint().width());
    box->setFixedWidth(box->fontMetrics().horizontalAdvance(speedName(kRealTime)) + 32);

    Playback* playback = &document.playback();
    const auto follow = [=] {
        box->setCurrentIndex(
            static_cast<int>(std::ranges::lower_bound(kSpeeds, playback->speed()) - kSpeeds.begin()));
    };
    connect(box, &QComboBox::activated, playback, [=](int index) { playback->setSpeed(kSpeeds[index]); });
    connect(playback, &Playback::stateChanged, box, follow);
    follow();
    return box;
}

QWidget* TransportBar::makeClock(Document& document) {
    QLabel* clock = makeHeading();
    clock->setObjectName("clock");
    clock->setWordWrap(false);
    clock->setIndent(8);
    // A fixed size, so that each new minute does not lay the bar out again.
    clock->setFixedSize(clock->fontMetrics().size(0, Wording::dayAndClock(startOfDay(10'000))) +
                        QSize(10, 0));

    const auto follow = [clock, &document] {
        clock->setText(Wording::dayAndClock(document.moment().time()));
    };
    connect(&document.playback(), &Playback::advanced, clock, follow);
    document.rota().add(clock, follow);
    follow();
    return clock;
}

QWidget* makeTimelineBar(Document& document, const RunActions& actions) {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->setSpacing(2);
    auto* timeline = new Timeline(document);
    timeline->setObjectName("timeline");
    layout->addWidget(timeline);
    layout->addWidget(makeTextButton(actions.goLive, "live"));
    layout->addWidget(makeTextButton(actions.branch, "branchButton"));

    RunList& runs = document.runs();
    QComboBox* shown = makeRunBox(runs, RunRole::Shown);
    layout->addWidget(shown);
    shown->hide();
    QObject::connect(&runs, &RunList::changed, shown, [shown, &runs] { shown->setVisible(runs.size() > 1); });
    return bar;
}

} // namespace workaday
