#include "ui/document/recovery.h"

namespace workaday {
namespace {

constexpr std::chrono::milliseconds kDelay(750);

} // namespace

Recovery::Recovery(ScenarioFile& file, QString folder, QObject* parent)
    : QObject(parent), file_(file), folder_(std::move(folder)) {
    delay_.setSingleShot(true);
    delay_.setInterval(kDelay);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    connect(&file, &ScenarioFile::stateChanged, this, &Recovery::update);
}

void Recovery::restore(RecoveryFile abandoned, const UnsavedWork& work) {
    file_.restore(work);
    discard();
    copy_ = std::move(abandoned);
    written_ = work;
}

void Recovery::update() {
    if (!file_.hasUnsavedWork())
        discard();
    else if (!delay_.isActive()) // starting it again would put the copy off for as long as a drag lasts
        delay_.start();
}

void Recovery::discard() {
    delay_.stop();
    if (copy_)
        copy_->remove();
    copy_.reset();
    written_.reset();
}

void Recovery::write() {
    try {
        UnsavedWork work = file_.unsavedWork();
        if (work == written_)
            return;
        if (!copy_)
            copy_ = RecoveryFile::createIn(folder_);
        copy_->write(work);
        written_ = std::move(work);
        isFailing_ = false;
    } catch (const std::runtime_error& error) {
        if (!std::exchange(isFailing_, true))
            emit failed(QString::fromUtf8(error.what()));
    }
}

} // namespace workaday
