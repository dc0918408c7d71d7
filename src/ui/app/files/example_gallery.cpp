#include "ui/app/files/example_gallery.h"

#include "base/phrase.h"
#include "scenario/examples.h"
#include "scenario/reader.h"
#include "ui/document/look.h"
#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace workaday {
namespace {

/// The files are twice this, for dense screens.
constexpr QSize kPictureSize(288, 162);
constexpr int kPadding = 10;
constexpr int kGap = 6;
constexpr int kDescriptionRole = Qt::AccessibleDescriptionRole;
/// Room for the dialog's own frame, heading and buttons, and the desktop's bars.
constexpr QSize kSurround(80, 190);
constexpr QSize kSmallScreen(1366, 768);

class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette& palette = option.palette;
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        if (isChosen || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(isChosen ? QPen(palette.link(), 2) : QPen(Qt::NoPen));
            painter->setBrush(selectionTint(palette));
            painter->drawRoundedRect(option.rect.adjusted(3, 3, -3, -3), 6, 6);
        }

        QRect rest = option.rect.adjusted(kPadding, kPadding, -kPadding, -kPadding);
        const QRect frame(rest.topLeft(), kPictureSize);
        painter->fillRect(frame, ruleColour(palette));
        painter->drawPixmap(frame, index.data(Qt::DecorationRole).value<QPixmap>());

        QFont bold = option.font;
        bold.setBold(true);
        painter->setPen(palette.color(QPalette::Text));
        painter->setFont(bold);
        rest.setTop(frame.bottom() + 1 + kGap);
        painter->drawText(rest, Qt::TextSingleLine, index.data().toString());
        painter->setFont(option.font);
        rest.setTop(rest.top() + option.fontMetrics.lineSpacing() + kGap / 2);
        painter->drawText(rest, Qt::TextWordWrap, index.data(kDescriptionRole).toString());
        painter->restore();
    }
};

/// Tall enough for the longest description, so that none is cut.
QSize cardSizeFor(const QList<ExampleCard>& cards, const QFontMetrics& metrics) {
    int tallest = 0;
    for (const ExampleCard& card : cards)
        tallest = std::max(
            tallest, metrics.boundingRect({{}, kPictureSize}, Qt::TextWordWrap, card.description).height());
    return kPictureSize + QSize(2 * kPadding, 2 * kPadding + kGap * 3 / 2 + metrics.lineSpacing() + tallest);
}

/// Two rows as even as they can be, and more, which scroll, only when two would be too wide.
QSize gridSizeFor(int count, QSize card, QSize room) {
    const int columns =
        std::min(count <= 3 ? count : (count + 1) / 2, std::max(1, room.width() / card.width()));
    const int rows = (count + columns - 1) / columns;
    return {columns * card.width(), std::min(rows * card.height(), room.height())};
}

} // namespace

QList<ExampleCard> exampleCards() {
    QList<ExampleCard> cards;
    for (const Example& example : examples()) {
        const QString name = QString::fromUtf8(example.name);
        const Scenario scenario = loadScenario(std::string(example.name));
        cards.insert(example.name == kBaseExample ? 0 : cards.size(),
                     {name, QString::fromStdString(translated(scenario.description)),
                      QPixmap(":/examples/" + name + ".jpg")});
    }
    return cards;
}

ExampleGallery::ExampleGallery(const QList<ExampleCard>& cards, QWidget& window)
    : QDialog(&window), list_(new QListWidget) {
    setWindowTitle(tr("New from an example"));
    list_->setAccessibleName(tr("Examples"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setSelectionRectVisible(false);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setItemDelegate(new CardDelegate(list_));
    list_->viewport()->setAttribute(Qt::WA_Hover);

    const QSize cardSize = cardSizeFor(cards, fontMetrics());
    for (const ExampleCard& card : cards) {
        auto* item = new QListWidgetItem(card.name, list_);
        item->setData(Qt::DecorationRole, card.picture);
        item->setData(kDescriptionRole, card.description);
        item->setSizeHint(cardSize);
    }
    list_->setCurrentRow(0);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* open = buttons->button(QDialogButtonBox::Ok);
    open->setText(tr("&Open"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::doubleClicked, this, &QDialog::accept);
    // A click between the cards would leave none marked, though Open would still open one.
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (list_->selectedItems().isEmpty())
            list_->currentItem()->setSelected(true);
    });

    auto* column = new QVBoxLayout(this);
    column->addWidget(makePlainLabel(tr("Each opens as a copy, for you to change and save.")));
    column->addWidget(list_, 1);
    column->addWidget(buttons);
    open->setDefault(true); // only now that it is in the dialog

    // The list wraps as if it had a scroll bar, whether or not it has.
    const QSize room = window.screen()->availableSize().boundedTo(kSmallScreen) - kSurround;
    const int edges = 2 * list_->frameWidth() + 2;
    list_->setMinimumSize(gridSizeFor(static_cast<int>(cards.size()), cardSize, room) +
                          QSize(edges + list_->verticalScrollBar()->sizeHint().width(), edges));
    resize(minimumSizeHint());
    list_->setFocus();
}

QString ExampleGallery::chosen() const {
    return list_->currentItem()->text();
}

} // namespace workaday
