#include "ui/panels/controls/parameter_picker.h"

#include "scenario/edit.h"
#include "ui/document/look.h"
#include "ui/document/sweep_words.h"
#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace workaday {

ParameterPicker::ParameterPicker(const Scenario& scenario, std::vector<Key> keys, const QString& title,
                                 const QString& verb, QWidget* parent)
    : QDialog(parent), keys_(std::move(keys)), search_(new QLineEdit), list_(new QTreeWidget),
      help_(makeHint()) {
    setWindowTitle(title);
    // Those that would move no figure go last, and pale.
    const auto idle = std::ranges::stable_partition(keys_, [&](const Key& key) {
        return parameterOf(key).applies != Applies::Drawing && matters(scenario, key);
    });
    for (auto key = keys_.begin(); key != keys_.end(); ++key) {
        auto* item =
            new QTreeWidgetItem(list_, {SweepWords::titleOf(*key), QString::fromStdString(formatKey(*key)),
                                        SweepWords::textOf(*key, valueAt(scenario, *key)).left(80)});
        for (int column = 0; key >= idle.begin() && column < item->columnCount(); ++column)
            item->setForeground(column, mutedText(palette()));
    }

    const int line = fontMetrics().height();
    search_->setPlaceholderText(tr("Search, such as “hunger growth”"));
    search_->setAccessibleName(tr("Search the parameters"));
    search_->setClearButtonEnabled(true);
    list_->setAccessibleName(tr("Parameters"));
    list_->setHeaderLabels({tr("Parameter"), tr("Key"), tr("Now")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->header()->resizeSection(0, 20 * line);
    list_->header()->resizeSection(1, 16 * line);
    help_->setMinimumHeight(3 * line);
    help_->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    accept_->setText(verb);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : QWidgetList{search_, list_, help_, buttons})
        layout->addWidget(widget, widget == list_ ? 1 : 0);
    accept_->setDefault(true);
    resize(46 * line, 32 * line);

    connect(search_, &QLineEdit::textChanged, this, &ParameterPicker::filter);
    connect(list_, &QTreeWidget::currentItemChanged, this, &ParameterPicker::explain);
    connect(list_, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    filter();
}

Key ParameterPicker::chosen() const {
    const int row = list_->indexOfTopLevelItem(list_->currentItem());
    return row < 0 ? Key() : keys_[static_cast<std::size_t>(row)];
}

void ParameterPicker::keyPressEvent(QKeyEvent* event) {
    const bool isDown = event->key() == Qt::Key_Down;
    if (!list_->currentItem() || (!isDown && event->key() != Qt::Key_Up))
        return QDialog::keyPressEvent(event);
    if (QTreeWidgetItem* next =
            isDown ? list_->itemBelow(list_->currentItem()) : list_->itemAbove(list_->currentItem()))
        list_->setCurrentItem(next);
}

void ParameterPicker::filter() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        const QString text = item->text(0) + ' ' + item->text(1);
        item->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
        if (!item->isHidden() && (!best || item->text(1) == search_->text().trimmed()))
            best = item;
    }
    list_->setCurrentItem(best);
    explain();
}

void ParameterPicker::explain() {
    const Key key = chosen();
    help_->setText(key.empty() ? tr("No parameter has those words.") : localised(parameterOf(key).help));
    accept_->setEnabled(!key.empty());
}

} // namespace workaday
