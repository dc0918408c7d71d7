// Keeps the explanation of the selected person's decision at the playhead, and moves between their decisions.
#pragma once

#include "analysis/why/explanation.h"
#include "ui/document/errand.h"

#include <QDeadlineTimer>

namespace workaday {

class Document;

class Explainer : public QObject {
    Q_OBJECT
public:
    explicit Explainer(Document& document);

    /// Null if nobody is selected, if they have not decided anything yet, or until the first has arrived.
    const std::shared_ptr<const Explanation>& explanation() const { return explanation_; }
    bool isBusy() const { return errand_.isBusy() || seeker_.isBusy(); }

    // These pause just after the decision, and do nothing if there is none. In a city with commons they find
    // it on a worker, and a step is ignored while another is sought.
    void stepBack(ThoughtFilter filter);
    void stepForward(ThoughtFilter filter);
    /// Selects the person, and goes to the decision that led to their event at that time.
    void goToCauseOf(PersonId person, Time event);

    bool showsRoutes() const { return showsRoutes_; }
    void setShowsRoutes(bool showsRoutes);

signals:
    void changed();
    /// The user has asked for a decision, so it should be brought to the front.
    void wanted();

private:
    void refresh();
    void startAfresh();
    /// It must own all that it reads.
    using Search = std::function<std::optional<Time>(const Record&, PersonId, const Progress&)>;
    void goTo(const Search& findThought);
    void abandonSearch();

    Document& document_;
    std::shared_ptr<const Explanation> explanation_;
    /// What the latest errand was for.
    PersonId person_;
    std::optional<Time> time_;
    /// In play the next waits until then, since with commons each one runs the whole city.
    QDeadlineTimer rest_;
    bool showsRoutes_ = true;
    Errand errand_;
    Errand seeker_;
};

} // namespace workaday
