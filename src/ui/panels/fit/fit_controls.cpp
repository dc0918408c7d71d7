#include "ui/panels/fit/fit_controls.h"

#include "ui/document/look.h"
#include "ui/panels/buttons.h"
#include "ui/panels/mnemonics.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>
#include <QToolButton>

namespace workaday {
namespace {

class EditableTable final : public QTableView {
    /// The window has shortcuts on plain keys, such as Space, which here tick and type.
    bool event(QEvent* event) override {
        constexpr std::array kOwnKeys{Qt::Key_Space, Qt::Key_Minus, Qt::Key_Period, Qt::Key_Comma};
        if (event->type() != QEvent::ShortcutOverride ||
            std::ranges::count(kOwnKeys, static_cast<QKeyEvent*>(event)->key()) == 0)
            return QTableView::event(event);
        event->accept();
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (!isEnter || state() == EditingState || !edit(currentIndex(), EditKeyPressed, event))
            QTableView::keyPressEvent(event);
    }
};

} // namespace

QAction* addCommand(QWidget& owner, QBoxLayout& row, const Command& command,
                    const std::function<void()>& act) {
    QAction* action = owner.addAction(command.text, &owner, act);
    action->setObjectName(command.name);
    action->setIconText(command.shortText);
    action->setToolTip(command.toolTip);
    QToolButton* button = makeActionButton(action);
    button->setAccessibleName(plainCaption(command.text));
    row.addWidget(button);
    return action;
}

QTableView* makeEditableTable(const char* name, const QString& accessibleName) {
    auto* table = new EditableTable;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setFont(smallFont(table->font()));
    table->setAlternatingRowColors(true);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setFrameShape(QFrame::NoFrame);
    table->setTabKeyNavigation(false);
    table->setCornerButtonEnabled(false);
    table->verticalHeader()->setMinimumSectionSize(0);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 6);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (QHeaderView* header : {table->horizontalHeader(), table->verticalHeader()})
        header->setHighlightSections(false);
    return table;
}

} // namespace workaday
