#include "ui/panels/facts/fact_sheet.h"

#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/labels.h"

#include <QEvent>
#include <QGridLayout>
#include <QPainter>

namespace workaday {

class FactSheet::Bar final : public QWidget {
public:
    void fill(const QColor& colour, double share) {
        colour_ = colour;
        share_ = share;
        setVisible(colour.isValid());
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QRect track(0, height() / 2 - 4, width(), 8);
        painter.fillRect(track, ruleColour(palette()));
        track.setWidth(qRound(std::clamp(share_, 0.0, 1.0) * width()));
        painter.fillRect(track, colour_);
    }

    QColor colour_;
    double share_ = 0;
};

FactSheet::FactSheet(Document& document, const char* name)
    : document_(document), grid_(new QGridLayout(this)) {
    setObjectName(name);
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(2);
    grid_->setColumnStretch(1, 1);
}

void FactSheet::setFacts(Facts facts) {
    if (facts == facts_)
        return;
    facts_ = std::move(facts);
    while (rows_.size() < facts_.size())
        addRow();
    fillRows();
}

/// Links take their colour from the palette only when their text is set.
void FactSheet::changeEvent(QEvent* event) {
    if (event->type() != QEvent::PaletteChange)
        return;
    for (const Row& row : rows_)
        row.text->clear();
    fillRows();
}

void FactSheet::addRow() {
    const Row row{makeHint(), new Bar, makePlainLabel()};
    row.caption->setWordWrap(false);
    row.text->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    // Or a long name with no space in it would widen the dock.
    row.text->setMinimumWidth(1);
    row.bar->setFixedSize(6 * fontMetrics().height(), fontMetrics().height());
    connect(row.text, &QLabel::linkActivated, this,
            [this](const QString& link) { document_.select({.place = PlaceId(link.toUInt())}); });

    auto* value = new QHBoxLayout;
    value->setSpacing(6);
    value->addWidget(row.bar, 0, Qt::AlignTop);
    value->addWidget(row.text, 1);
    grid_->addWidget(row.caption, static_cast<int>(rows_.size()), 0, Qt::AlignTop);
    grid_->addLayout(value, static_cast<int>(rows_.size()), 1);
    rows_.push_back(row);
}

void FactSheet::fillRows() {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const auto [caption, bar, text] = rows_[index];
        const bool isUsed = index < facts_.size();
        const Fact fact = isUsed ? facts_[index] : Fact();
        caption->setText(fact.caption);
        caption->setVisible(isUsed);
        bar->fill(fact.colour, fact.share);
        text->setTextFormat(fact.link ? Qt::RichText : Qt::PlainText);
        text->setTextInteractionFlags(fact.link ? Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard
                                                : Qt::TextInteractionFlags());
        text->setText(fact.link ? QStringLiteral("<a href='%1'>%2</a>")
                                      .arg(QString::number(fact.link.index()), fact.text.toHtmlEscaped())
                                : fact.text);
        text->setVisible(isUsed);
    }
}

} // namespace workaday
