// The options of a decision as bars. What adds to a score is solid, and what takes from it is hatched.
#pragma once

#include "analysis/why/explanation.h"

#include <QWidget>

namespace workaday {

class OptionBars : public QWidget {
    Q_OBJECT
public:
    /// A piece of a bar, in units of score.
    struct Piece {
        double from = 0;
        double to = 0;
        bool operator==(const Piece&) const = default;
    };

    OptionBars();

    /// The gains from 0 upward, and then the losses back down from their top to the score.
    static std::vector<Piece> piecesOf(const Explanation::Option& option);

    /// Null shows none.
    void show(std::shared_ptr<const Explanation> explanation);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();
    std::span<const Explanation::Option> scored() const;
    void paintBar(QPainter& painter, const Explanation::Option& option, const QRectF& box, Span scale) const;

    std::shared_ptr<const Explanation> explanation_;
    std::vector<QRect> rows_;
};

} // namespace workaday
