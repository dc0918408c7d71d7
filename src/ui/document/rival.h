// The run that the shown one is compared with, as a second document that keeps the same clock and selection.
#pragma once

#include "ui/document/document.h"
#include "ui/document/run_list.h"

namespace workaday {

class Rival : public QObject {
    Q_OBJECT
public:
    explicit Rival(Document& shown);
    ~Rival() override;

    /// It costs nothing while it is not wanted.
    void setWanted(bool isWanted);
    /// Null unless it is wanted and there is another run. Past that run's end it is simulated as far as the
    /// playhead goes.
    Document* document() const { return document_.get(); }

signals:
    /// The document has come, or is about to go: it is already null, but lasts until this returns.
    void changed();
    /// It has a new run.
    void runStarted();

private:
    void adoptOther();
    /// So that the other run, once it is shown, reaches as far as it was compared.
    void handBack();
    void passSelection();
    /// From a click in its own view.
    void takeSelection();
    void keepPace();

    Document& shown_;
    std::unique_ptr<Document> document_;
    RunList::Handle run_;
    /// Its selection, as last known here.
    Selection passed_;
    bool isWanted_ = false;
};

} // namespace workaday
