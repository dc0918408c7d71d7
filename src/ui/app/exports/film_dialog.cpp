#include "ui/app/exports/film_dialog.h"

#include "base/error.h"
#include "record/file/run_reader.h"
#include "ui/app/exports/film_sink.h"
#include "ui/app/exports/time_field.h"
#include "ui/panels/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace workaday {
namespace {

constexpr Duration kFirstLength = 4 * kHour;

} // namespace

FilmDialog::FilmDialog(Period recorded, Time playhead, QSize onScreen, QWidget& window)
    : PictureSizeDialog({1280, 720}, onScreen, window), recorded_(recorded),
      from_(makeTimeField("from", std::max(recorded.from, std::min(playhead, recorded.to - kFirstLength)))),
      to_(makeTimeField("to", std::min(recorded.to, playhead + kFirstLength))), step_(new QSpinBox),
      kind_(new QComboBox), outcome_(makeHint()) {
    setWindowTitle(tr("Frames or a video of the view"));
    step_->setObjectName("step");
    step_->setRange(1, 86'400);
    step_->setValue(60);
    step_->setSuffix(tr(" s of the city's time"));
    kind_->setObjectName("kind");
    kind_->addItems({tr("Numbered PNG frames"), tr("MP4 video")});
    outcome_->setObjectName("outcome");
    outcome_->setAlignment(Qt::AlignTop);
    outcome_->setFixedSize(20 * fontMetrics().height(), 3 * fontMetrics().lineSpacing());
    addRow(tr("&From day and time"), from_);
    addRow(tr("&To day and time"), to_);
    addRow(tr("A frame &every"), step_);
    addRow(tr("&Make"), kind_);
    addRow({}, outcome_);
    for (const QLineEdit* field : {from_, to_})
        connect(field, &QLineEdit::textChanged, this, &FilmDialog::review);
    connect(step_, &QSpinBox::valueChanged, this, &FilmDialog::review);
    connect(kind_, &QComboBox::currentIndexChanged, this, &FilmDialog::review);
    review();
}

FilmPlan FilmDialog::plan() const {
    const Time from =
        readTimeIn(tr("From").toStdString(), from_->text().toStdString(), recorded_.from, recorded_.to);
    const Time to = readTimeIn(tr("To").toStdString(), to_->text().toStdString(), from, recorded_.to);
    const FilmPlan chosen{{from, to}, step_->value() * kSecond, pixels(), kind_->currentIndex() == 1};
    if (chosen.frameCount() > kMostFrames)
        throw InputError(
            tr("That is %L1 frames, and %L2 are the most. Shorten the period, or lengthen the step.")
                .arg(chosen.frameCount())
                .arg(kMostFrames)
                .toStdString());
    if (chosen.isVideo && !canMakeVideo())
        throw InputError(tr("A video needs the program ffmpeg, which is not installed. Frames need nothing.")
                             .toStdString());
    return chosen;
}

void FilmDialog::review() {
    QPushButton* accept = findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    try {
        const auto frames = static_cast<int>(plan().frameCount());
        outcome_->setText(tr("%Ln frame(s): %L1 s at %2 a second.", nullptr, frames)
                              .arg(1.0 * frames / kFramesPerSecond, 0, 'f', 1)
                              .arg(kFramesPerSecond));
        accept->setEnabled(true);
    } catch (const InputError& error) {
        outcome_->setText(QString::fromUtf8(error.what()));
        accept->setEnabled(false);
    }
}

} // namespace workaday
