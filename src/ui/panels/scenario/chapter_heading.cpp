#include "ui/panels/scenario/chapter_heading.h"

#include "ui/document/look.h"
#include "ui/panels/labels.h"
#include "ui/panels/mnemonics.h"
#include "ui/panels/scenario/entry_dialogs.h"

#include <QGridLayout>
#include <QToolButton>

namespace workaday {

QToolButton* makeSmallButton(Glyph glyph, const std::string& name, const QString& purpose) {
    auto* button = new QToolButton;
    button->setObjectName(QString::fromStdString(name));
    button->setIcon(iconOf(glyph));
    button->setIconSize({12, 12});
    button->setAutoRaise(true);
    button->setAccessibleName(purpose);
    button->setToolTip("<p>" + purpose.toHtmlEscaped() + "</p>");
    return button;
}

QWidget* makeChapterHeading(const Outline::Chapter& chapter, EntryDialogs& dialogs) {
    auto* heading = new QWidget;
    auto* grid = new QGridLayout(heading);
    grid->setContentsMargins(6, 7, 0, 1);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    const std::string owner = chapter.owner.empty() ? "" : chapter.owner[1];
    grid->addWidget(owner.empty() ? makeHeading(chapter.words.title) : makeHint(chapter.words.title), 0, 0);
    if (!chapter.list.empty() && (!owner.empty() || !Outline::ownershipOf(chapter.list))) {
        QToolButton* add =
            makeSmallButton(Glyph::Add, "add:" + chapter.list + (owner.empty() ? "" : ":" + owner),
                            plainCaption(chapter.words.add));
        QObject::connect(add, &QToolButton::clicked, &dialogs,
                         [&dialogs, list = chapter.list, owner] { dialogs.add(list, owner); });
        grid->addWidget(add, 0, 1);
    }
    const bool isDormant = chapter.list == "considerations" && !chapter.sections.empty();
    if (chapter.sections.empty() || isDormant) {
        QLabel* hint = makeHint(isDormant ? Outline::tr("They count when the scorer is “considerations”.")
                                          : chapter.words.hint);
        hint->setFont(smallFont(hint->font()));
        grid->addWidget(hint, 1, 0, 1, 2);
    }
    return heading;
}

} // namespace workaday
