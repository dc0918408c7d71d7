// The experiment that the document's scenario asks for, and the runs of it that are opened in the view.
#pragma once

#include "analysis/sweep/experiment.h"

#include <QObject>

namespace workaday {

class Document;

/// Opening a run gives the scenario that run's seed and values. While it still has them, the experiment goes
/// on starting from those that it had before, so that looking at a run changes no result.
class SweepDesign : public QObject {
    Q_OBJECT
public:
    struct Visit {
        std::shared_ptr<const Experiment> experiment;
        std::size_t run = 0;
    };

    SweepDesign(Document& document, QObject* parent);

    // These are worked out when first asked for, since most changes come while nobody is looking.
    /// Null if it cannot be run.
    const std::shared_ptr<const Experiment>& experiment();
    const QString& objection();
    std::uint64_t fingerprint();

    /// The opened run whose seed and values the scenario has.
    std::optional<Visit> visit() const;
    /// Whether a visit has left the scenario other than the experiment starts from.
    bool isAway() const;
    /// One step to undo, and the run starts from its beginning.
    void open(const Visit& visit);
    /// Gives the scenario back the seed and the values that it had before.
    void leaveVisit();
    /// Makes the scenario that of the experiment.
    void takeUp(const Experiment& experiment);
    /// For when another scenario has been opened.
    void forgetVisits();

signals:
    void changed();
    void refused(const QString& reason);

private:
    Scenario startingScenario() const;
    void workOut();
    /// Throws InputError.
    void become(const QString& what, Scenario scenario, bool mustRestart);

    Document& document_;
    /// The latest first. Undo can lead back to any.
    std::vector<Visit> visits_;
    bool isWorkedOut_ = false;
    std::shared_ptr<const Experiment> experiment_;
    QString objection_;
    std::uint64_t fingerprint_ = 0;
};

} // namespace workaday
