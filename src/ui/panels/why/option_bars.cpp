#include "ui/panels/why/option_bars.h"

#include "analysis/term_words.h"
#include "analysis/why/reasons.h"
#include "ui/document/colours.h"
#include "ui/document/look.h"

#include <QPaintEvent>
#include <QPainter>

namespace workaday {
namespace {

constexpr int kMargin = 6;
constexpr int kBarHeight = 8;

QString headingOf(const Explanation::Option& option) {
    const QString label = QString::fromStdString(option.label);
    return option.walk == Duration(0)
               ? label
               : OptionBars::tr("%1, %2 away").arg(label, QString::fromStdString(formatWalk(option.walk)));
}

} // namespace

OptionBars::OptionBars() {
    setAccessibleName(tr("The options and their scores"));
}

std::vector<OptionBars::Piece> OptionBars::piecesOf(const Explanation::Option& option) {
    std::vector<double> steps;
    double total = 0;
    for (const Term& term : option.terms) {
        steps.push_back(term.multiplies ? total * (term.value - 1) : term.value);
        total += steps.back();
    }
    if (steps.empty())
        steps.push_back(option.score.value_or(0));
    std::ranges::stable_partition(steps, [](double step) { return step >= 0; });
    std::vector<Piece> pieces;
    for (double reached = 0; const double step : steps) {
        pieces.push_back({reached, reached + step});
        reached += step;
    }
    return pieces;
}

void OptionBars::show(std::shared_ptr<const Explanation> explanation) {
    explanation_ = std::move(explanation);
    QStringList lines;
    for (const Explanation::Option& option : scored())
        lines.append(tr("%1: %2").arg(headingOf(option), QString::fromStdString(option.reason)));
    setAccessibleDescription(lines.join('\n'));
    fitHeight();
    update();
}

void OptionBars::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void OptionBars::paintEvent(QPaintEvent* event) {
    Span scale{0, 1e-9};
    for (const Explanation::Option& option : scored())
        for (const Piece& piece : piecesOf(option))
            scale = {std::min(scale.from, piece.to), std::max(scale.to, piece.to)};

    QPainter painter(this);
    const int line = fontMetrics().height();
    const int scoreWidth = fontMetrics().horizontalAdvance(QStringLiteral("−0.000000"));
    for (std::size_t index = 0; const Explanation::Option& option : scored()) {
        const QRect row = rows_[index++];
        if (!row.intersects(event->rect()))
            continue;
        if (option.isChosen)
            painter.fillRect(row, selectionTint(palette()));
        const QRect inside = row.adjusted(kMargin, 1, -kMargin, 0);
        QFont heading = font();
        heading.setBold(option.isChosen);
        painter.setFont(heading);
        painter.setPen(palette().color(QPalette::Text));
        const QString title = option.isChosen ? tr("✓ %1").arg(headingOf(option)) : headingOf(option);
        painter.drawText(
            inside, Qt::TextSingleLine,
            painter.fontMetrics().elidedText(title, Qt::ElideMiddle, inside.width() - scoreWidth));
        painter.drawText(inside, Qt::AlignRight,
                         QString::fromStdString(formatScore(option.score.value_or(0))));
        paintBar(painter, option, QRectF(inside.left(), inside.top() + line + 1, inside.width(), kBarHeight),
                 scale);
        painter.setFont(smallFont(font()));
        painter.setPen(mutedText(palette()));
        painter.drawText(inside.adjusted(0, line + kBarHeight + 2, 0, 0), Qt::TextWordWrap,
                         QString::fromStdString(option.reason));
    }
}

void OptionBars::fitHeight() {
    const QFontMetrics small(smallFont(font()));
    rows_.clear();
    int top = 0;
    for (const Explanation::Option& option : scored()) {
        const QRect sum = small.boundingRect({0, 0, width() - 2 * kMargin, 0}, Qt::TextWordWrap,
                                             QString::fromStdString(option.reason));
        top += rows_.emplace_back(0, top, width(), fontMetrics().height() + kBarHeight + sum.height() + 5)
                   .height();
    }
    setFixedHeight(top);
}

std::span<const Explanation::Option> OptionBars::scored() const {
    if (!explanation_)
        return {};
    const auto& options = explanation_->options;
    return {options.begin(),
            std::ranges::find(options, std::optional<double>(), &Explanation::Option::score)};
}

void OptionBars::paintBar(QPainter& painter, const Explanation::Option& option, const QRectF& box,
                          Span scale) const {
    const auto xOf = [&](double score) {
        return std::round(box.left() + box.width() * (score - scale.from) / (scale.to - scale.from));
    };
    const QColor colour = colourOf(statusOf(option.intention.activity), explanation_->thought.people.world());
    for (bool isPale = false; const Piece& piece : piecesOf(option)) {
        const QRectF area =
            QRectF(QPointF(xOf(piece.from), box.top()), QPointF(xOf(piece.to), box.bottom())).normalized();
        QColor shade = colour;
        shade.setAlphaF(std::exchange(isPale, !isPale) ? 0.55F : 1.0F);
        painter.fillRect(area, palette().base());
        if (piece.to >= piece.from) {
            painter.fillRect(area, shade);
        } else {
            painter.fillRect(area, QBrush(colour, isPale ? Qt::FDiagPattern : Qt::BDiagPattern));
            painter.setPen(colour);
            painter.drawRect(area.adjusted(0, 0, 0, -1));
        }
    }
    painter.fillRect(QRectF(xOf(option.score.value_or(0)) - 1, box.top() - 2, 2, box.height() + 4),
                     palette().text());
}

} // namespace workaday
