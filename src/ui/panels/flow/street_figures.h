// The selected street's estimate, beside the traffic that the record has of it.
#pragma once

#include "ui/document/errand.h"
#include "ui/document/flow_count.h"

#include <QWidget>

class QLabel;

namespace workaday {

class Document;
class TextTable;

class StreetFigures : public QWidget {
    Q_OBJECT
public:
    explicit StreetFigures(Document& document);

    /// The estimate may be null.
    void refresh(const std::shared_ptr<const FlowEstimate>& estimate);

private:
    struct Question {
        Cordon cordon;
        Period period;
        bool operator==(const Question&) const = default;
    };

    void forget();
    void count(const Question& question);
    void fill(const Cordon& cordon);

    Document& document_;
    QLabel* name_;
    TextTable* table_;
    QLabel* note_;
    std::shared_ptr<const FlowEstimate> estimate_;
    std::optional<StreetTraffic> estimated_;
    /// The latest that was put, which also says what the figures are of.
    Question asked_;
    std::optional<StreetTraffic> counted_;
    Period countedOver_;
    Errand counter_{this};
};

} // namespace workaday
