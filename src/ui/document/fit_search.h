// Runs a fit off the GUI thread, and keeps what it has found until another scenario is opened.
#pragma once

#include "analysis/fit/fit.h"
#include "ui/document/errand.h"

#include <QPointF>
#include <QTimer>

namespace workaday {

class Document;

/// A search as it stands, or as it ended.
struct FitAccount {
    /// As it was when the search began.
    Scenario scenario;
    FitProgress progress;
    /// The round and the error, on the search's own seeds.
    QList<QPointF> errors;
    std::optional<FitOutcome> outcome;
};

class FitSearch : public QObject {
    Q_OBJECT
public:
    enum class Stage { Idle, Measuring, Searching, Finishing };

    FitSearch(Document& document, QObject* owner);

    /// Of the document's scenario as it is now.
    void start(const DayTable& target);
    /// Measures the scenario's own day in that shape, for `measured`.
    void measure(const DayTable& shape);
    /// Ends the search with the best that it has so far.
    void finishNow();
    /// The outcome of the search before is then shown again.
    void cancel();

    Stage stage() const { return stage_; }
    /// From 0 to 1.
    double share() const { return errand_.share(); }
    /// The search under way, or else the last that ended; null if there is neither.
    const FitAccount* account() const;
    /// Null while a search is under way.
    const FitOutcome* outcome() const;
    /// Whether the last search found something better, which was never applied or has been undone.
    bool hasUnappliedOutcome() const;

signals:
    /// Some five times a second while it is busy.
    void progressed();
    /// It has begun or ended something.
    void changed();
    void finished();
    void measured(const workaday::DayTable& day);
    void failed(const QString& reason);

private:
    struct Mailbox;

    void enter(Stage stage);
    void collect();
    void noteIfApplied();

    Document& document_;
    Stage stage_ = Stage::Idle;
    std::shared_ptr<Mailbox> mailbox_;
    std::optional<FitAccount> underWay_;
    std::optional<FitAccount> ended_;
    bool wasApplied_ = false;
    QTimer poll_;
    /// It has no parent, so that nothing that waits for the window's errands waits minutes for this one.
    Errand errand_;
};

} // namespace workaday
