// Keeps a flow estimate of the document's moment, and its overlay on the easel, while either is wanted.
#pragma once

#include "ui/document/flow_worker.h"

#include <QObject>

namespace workaday {

class Document;

/// Nothing of it goes back into the run.
class FlowWatch : public QObject {
    Q_OBJECT
public:
    explicit FlowWatch(Document& document);

    const FlowChoice& choice() const { return choice_; }
    void choose(const FlowChoice& choice);
    /// Whether the estimate is wanted even with no overlay.
    void setWatched(bool isWatched);

    /// Null while it is not wanted, and until a run's first is ready. Its world can lag behind the moment's.
    const std::shared_ptr<const FlowEstimate>& estimate() const { return latest_.estimate; }
    /// Whether the estimate and the overlay are of the moment's world and the choice, and at rest.
    bool isSteady() const;
    /// Why there is no estimate, if something went wrong.
    const QString& failure() const { return latest_.failure; }

signals:
    void changed();

private:
    void follow();
    void adopt(FlowWorker::Handover handover);

    Document& document_;
    FlowChoice choice_;
    bool isWatched_ = false;
    int run_ = 0;
    FlowWorker::Orders orders_;
    FlowWorker::Handover latest_;
    FlowWorker worker_;
};

} // namespace workaday
