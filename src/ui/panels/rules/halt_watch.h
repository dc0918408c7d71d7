// Notices that the rules in force have stopped at a fault, and finds out which.
#pragma once

#include "rules/fault.h"
#include "ui/document/errand.h"

namespace workaday {

class Document;
namespace rules {
struct Program;
}

/// It speaks of the present, wherever the playhead is.
class HaltWatch : public QObject {
    Q_OBJECT
public:
    HaltWatch(Document& document, QObject* parent);

    /// Nothing while they run.
    const std::optional<rules::Fault>& fault() const { return fault_; }

signals:
    void changed();

private:
    void forget();
    void look();

    Document& document_;
    std::shared_ptr<const rules::Program> watched_;
    /// The number of the first event that has not been looked at.
    std::size_t unseen_ = 0;
    std::optional<rules::Fault> fault_;
    Errand errand_{this};
};

} // namespace workaday
