#include "ui/app/files/work_under_way.h"

#include "ui/app/message.h"
#include "ui/document/fit_search.h"
#include "ui/document/sweep_session.h"

#include <QCoreApplication>

namespace workaday {
namespace {

class WorkUnderWay {
    Q_DECLARE_TR_FUNCTIONS(WorkUnderWay)
};

bool isSearching(const FitSearch& fit) {
    return fit.stage() == FitSearch::Stage::Searching || fit.stage() == FitSearch::Stage::Finishing;
}

} // namespace

bool hasFitToLose(const QWidget& window) {
    const auto* fit = window.findChild<FitSearch*>();
    return fit && (isSearching(*fit) || fit->hasUnappliedOutcome());
}

bool mayLoseFit(QWidget& window) {
    if (!hasFitToLose(window))
        return true;
    if (isSearching(*window.findChild<FitSearch*>()))
        return isAgreed(window, WorkUnderWay::tr("Discard the fit that is under way?"),
                        WorkUnderWay::tr("To keep the best so far, cancel, choose Finish now in the Fit "
                                         "dock, apply the result, and save."),
                        WorkUnderWay::tr("&Discard"));
    return isAgreed(window, WorkUnderWay::tr("Discard the fit that is not applied?"),
                    WorkUnderWay::tr("To keep it, cancel, choose Apply in the Fit dock, and save."),
                    WorkUnderWay::tr("&Discard"));
}

bool mayStopSweep(QWidget& window) {
    const auto* sweep = window.findChild<SweepSession*>();
    return !sweep || !sweep->isRunning() ||
           isAgreed(window, WorkUnderWay::tr("A sweep is still running."),
                    WorkUnderWay::tr("Quitting now stops it. The runs that are done are kept, and the same "
                                     "experiment goes on from them."),
                    WorkUnderWay::tr("&Quit"));
}

} // namespace workaday
