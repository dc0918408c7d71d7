#include "ui/app/help/welcome.h"

#include "ui/panels/labels.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace workaday {
namespace {

constexpr const char* kSeenKey = "welcomed";
constexpr QSize kPictureSize(160, 90);
constexpr int kGap = 6;

QLayout* makePictures() {
    auto* row = new QHBoxLayout;
    row->setSpacing(kGap);
    for (const char* example : {"highrise", "state-fair", "island"}) {
        auto* picture = new QLabel;
        picture->setPixmap(QPixmap(QStringLiteral(":/examples/%1.jpg").arg(example)));
        picture->setScaledContents(true);
        picture->setFixedSize(kPictureSize);
        row->addWidget(picture);
    }
    return row;
}

} // namespace

Welcome::Welcome(QAction& tour, QAction& examples, QWidget& window) : QDialog(&window) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Welcome to Workaday"));
    QLabel* heading = makeHeading(tr("Cities of people who decide for themselves"));
    QFont large = heading->font();
    large.setPointSizeF(1.3 * font().pointSizeF());
    heading->setFont(large);

    auto* buttons = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setSpacing(2 * kGap);
    column->addWidget(heading);
    column->addWidget(makePlainLabel(
        tr("Change anything, see the city answer at once, and ask anyone, at any past moment, why they did "
           "what they did.")));
    column->addLayout(makePictures());
    column->addWidget(
        makeHint(tr("The tour takes two minutes. The Help menu has it too, and the examples.")));
    column->addLayout(buttons);

    buttons->setSpacing(kGap);
    const std::pair<QString, QAction*> choices[] = {
        {tr("Take the &tour"), &tour}, {tr("See the &examples…"), &examples}, {tr("Just &watch"), nullptr}};
    for (const auto& [text, action] : choices) {
        auto* button = new QPushButton(text);
        buttons->addWidget(button);
        button->setDefault(action == &tour);
        connect(button, &QPushButton::clicked, this, [this, chosen = action] {
            accept();
            if (chosen)
                QTimer::singleShot(0, chosen, &QAction::trigger);
        });
    }
}

void welcomeOnce(QWidget& window, QSettings& settings) {
    auto* welcome = window.findChild<QAction*>("welcome");
    if (!welcome || settings.value(kSeenKey).toBool() || QApplication::activeModalWidget())
        return;
    settings.setValue(kSeenKey, true);
    welcome->trigger();
}

} // namespace workaday
