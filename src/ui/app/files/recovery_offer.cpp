#include "ui/app/files/recovery_offer.h"

#include "ui/app/message.h"
#include "ui/document/recovery.h"

#include <QDir>
#include <QPushButton>

namespace workaday {
namespace {

class RecoveryOffer {
    Q_DECLARE_TR_FUNCTIONS(RecoveryOffer)
};

int ask(const UnsavedWork& work, const QDateTime& time, int olderCount, QWidget& window) {
    const QString when = QLocale().toString(time, QLocale::ShortFormat);
    QString detail =
        work.path.isEmpty()
            ? RecoveryOffer::tr("The last change was made on %1. It was never saved to a file.").arg(when)
            : RecoveryOffer::tr(
                  "The last change was made on %1. Restoring leaves %2 as it is until you save.")
                  .arg(when, QDir::toNativeSeparators(work.path));
    if (olderCount > 0)
        detail += "\n\n" +
                  RecoveryOffer::tr("There are also %n older piece(s) of unsaved work.", nullptr, olderCount);
    QMessageBox* question =
        makeMessage(window, RecoveryOffer::tr("Workaday stopped with unsaved changes to %1.").arg(work.name),
                    detail, QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
    question->button(QMessageBox::Yes)->setText(RecoveryOffer::tr("&Restore them"));
    question->button(QMessageBox::Discard)->setText(RecoveryOffer::tr("&Discard them"));
    question->button(QMessageBox::Cancel)->setText(RecoveryOffer::tr("Decide &later"));
    question->setDefaultButton(QMessageBox::Yes);
    return question->exec();
}

std::optional<UnsavedWork> readOrSetAside(RecoveryFile& file, QWidget& window) {
    try {
        return file.read();
    } catch (const std::runtime_error& error) {
        const QString kept =
            RecoveryOffer::tr("What there is of it is kept in %1, which a text editor can open.")
                .arg(QDir::toNativeSeparators(file.setAside()));
        makeMessage(window, RecoveryOffer::tr("Some unsaved work cannot be restored."),
                    QString::fromUtf8(error.what()) + "\n\n" + kept)
            ->exec();
        return std::nullopt;
    }
}

void restoreOrSayWhyNot(Recovery& recovery, RecoveryFile file, const UnsavedWork& work, QWidget& window) {
    try {
        recovery.restore(std::move(file), work);
    } catch (const std::runtime_error& error) {
        recovery.update(); // work that was to be discarded is still open
        makeMessage(window, RecoveryOffer::tr("Some unsaved work cannot be restored."),
                    QString::fromUtf8(error.what()))
            ->exec();
    }
}

} // namespace

void offerAbandonedWork(Recovery& recovery, QWidget& window, const std::function<bool()>& mayReplace) {
    std::vector<RecoveryFile> files = recovery.abandoned();
    auto olderCount = static_cast<int>(files.size());
    for (RecoveryFile& file : files) {
        --olderCount;
        const std::optional<UnsavedWork> work = readOrSetAside(file, window);
        if (!work)
            continue;
        const int answer = ask(*work, file.writtenAt(), olderCount, window);
        if (answer == QMessageBox::Discard)
            file.remove();
        if (answer == QMessageBox::Yes) {
            if (mayReplace())
                restoreOrSayWhyNot(recovery, std::move(file), *work, window);
            return;
        }
    }
}

} // namespace workaday
