#include "ui/panels/run_actions.h"

#include "ui/document/document.h"
#include "ui/document/explainer.h"
#include "ui/document/run_list.h"
#include "ui/panels/icons.h"

namespace workaday {

RunActions::RunActions(Document& document, QObject* parent)
    : QObject(parent), playOrPause(makeAction(tr("&Play"), Qt::Key_Space, tr("Play or pause"))),
      stepBack(makeAction(tr("Step &back"), Qt::Key_Comma, tr("Go back ten minutes"))),
      stepForward(makeAction(tr("Step f&orward"), Qt::Key_Period, tr("Go on ten minutes"))),
      slower(makeAction(tr("&Slower"), Qt::Key_BracketLeft, tr("Slow the clock"))),
      faster(makeAction(tr("&Faster"), Qt::Key_BracketRight, tr("Speed the clock"))),
      goLive(makeAction(tr("&Live"), Qt::Key_L, tr("Return to the present"))),
      restart(
          makeAction(tr("&Restart"), Qt::CTRL | Qt::Key_R, tr("Start again from day 1 with these knobs"))),
      followSomeone(makeAction(tr("&Follow someone"), Qt::Key_F, tr("Walk with someone in the street"))),
      release(makeAction(tr("&Stop following"), Qt::Key_Escape, tr("Bring the camera back"))),
      previousDecision(makeAction(tr("Prev&ious decision"), Qt::Key_P, tr("Go to their previous decision"))),
      nextDecision(makeAction(tr("&Next decision"), Qt::Key_N, tr("Go to their next decision"))),
      previousChange(makeAction(tr("Pre&vious change of plan"), Qt::SHIFT | Qt::Key_P,
                                tr("Go back to when they last changed their plan"))),
      nextChange(makeAction(tr("Ne&xt change of plan"), Qt::SHIFT | Qt::Key_N,
                            tr("Go on to when they next change their plan"))),
      branch(makeAction(tr("Branc&h from here"), Qt::Key_B,
                        tr("Keep this run, and start another future at the playhead"))),
      document_(document) {
    branch->setIconText(tr("Branch"));
    branch->setObjectName("branch");
    connect(branch, &QAction::triggered, this,
            [&document] { document.runs().branch(document.moment().time()); });
    connect(&document.runs(), &RunList::changed, this, &RunActions::reflectState);
    connectDecisionSteps();
    stepBack->setIcon(iconOf(Glyph::StepBack));
    stepForward->setIcon(iconOf(Glyph::StepForward));
    restart->setIcon(iconOf(Glyph::Restart));

    Playback* playback = &document.playback();
    connect(playOrPause, &QAction::triggered, this,
            [playback] { playback->setPlaying(!playback->isPlaying()); });
    connect(stepBack, &QAction::triggered, this, [this] { step(-1); });
    connect(stepForward, &QAction::triggered, this, [this] { step(+1); });
    connect(slower, &QAction::triggered, this, [this] { shiftSpeed(-1); });
    connect(faster, &QAction::triggered, this, [this] { shiftSpeed(+1); });
    connect(goLive, &QAction::triggered, playback, &Playback::goLive);
    connect(restart, &QAction::triggered, &document, &Document::restart);
    connect(followSomeone, &QAction::triggered, &document, &Document::followSomeone);
    connect(release, &QAction::triggered, &document, &Document::release);

    connect(playback, &Playback::stateChanged, this, &RunActions::reflectState);
    connect(&document, &Document::selectionChanged, this, &RunActions::reflectState);
    reflectState();
}

QAction* RunActions::makeAction(const QString& text, const QKeySequence& key, const QString& tip) {
    auto* action = new QAction(text, this);
    action->setShortcut(key);
    action->setShortcutContext(Qt::ApplicationShortcut); // so that it works from a floating dock
    action->setToolTip(tr("%1 (%2)").arg(tip, key.toString(QKeySequence::NativeText)));
    return action;
}

void RunActions::connectDecisionSteps() {
    using enum ThoughtFilter;
    const std::tuple<QAction*, Glyph, void (Explainer::*)(ThoughtFilter), ThoughtFilter> steps[] = {
        {previousDecision, Glyph::Left, &Explainer::stepBack, Any},
        {nextDecision, Glyph::Right, &Explainer::stepForward, Any},
        {previousChange, Glyph::FarLeft, &Explainer::stepBack, ChangesOfPlan},
        {nextChange, Glyph::FarRight, &Explainer::stepForward, ChangesOfPlan}};
    for (const auto& [action, glyph, move, filter] : steps) {
        action->setIcon(iconOf(glyph));
        connect(action, &QAction::triggered, this,
                [this, go = move, kind = filter] { (document_.why().*go)(kind); });
    }
}

/// To the next of the clock's ten minutes in that direction.
void RunActions::step(int direction) {
    Playback& playback = document_.playback();
    const Time now = playback.awaitedTime().value_or(playback.moment().time());
    playback.setPlaying(false);
    playback.seek((direction > 0 ? floorTo(now, kBinLength) : ceilTo(now, kBinLength)) +
                  direction * kBinLength);
}

void RunActions::shiftSpeed(int direction) {
    const auto current = std::ranges::lower_bound(kSpeeds, document_.playback().speed()) - kSpeeds.begin();
    const auto next = std::clamp<std::ptrdiff_t>(current + direction, 0, kSpeeds.size() - 1);
    document_.playback().setSpeed(kSpeeds[static_cast<std::size_t>(next)]);
}

void RunActions::reflectState() {
    const Playback& playback = document_.playback();
    playOrPause->setText(playback.isPlaying() ? tr("&Pause") : tr("&Play"));
    playOrPause->setIcon(iconOf(playback.isPlaying() ? Glyph::Pause : Glyph::Play));
    goLive->setEnabled(playback.canGoLive());
    followSomeone->setEnabled(document_.moment().world().population().size() > 0);

    const Selection& selection = document_.selection();
    release->setText(selection.isFollowing ? tr("&Stop following") : tr("&Select nothing"));
    release->setEnabled(selection != Selection{});
    for (QAction* action : {previousDecision, nextDecision, previousChange, nextChange})
        action->setEnabled(static_cast<bool>(selection.person));
    branch->setEnabled(!document_.runs().isFull() && !playback.isRestarting());
}

} // namespace workaday
