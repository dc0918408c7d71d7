#include "ui/document/recovery_file.h"

#include "base/staged_file.h"
#include "scenario/reader.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace workaday {
namespace {

constexpr int kFormat = 1;
constexpr const char* kSuffix = ".unsaved";
/// Far more than two scenario files of the largest size that can be opened.
constexpr qint64 kMostBytes = qint64{16} << 20;

/// TOML that has been cut short is often still valid, and would silently mean something else.
QString checksumOf(const UnsavedWork& work) {
    const std::string all =
        work.path.toStdString() + work.savedText + work.text + work.draft.value_or(QString()).toStdString();
    return QString::fromLatin1(
        QCryptographicHash::hash(QByteArray::fromStdString(all), QCryptographicHash::Sha256).toHex());
}

[[noreturn]] void fail(const QString& message) {
    throw std::runtime_error(message.toStdString());
}

} // namespace

/// The lock keeps Qt's time limit, which frees one that a power cut has left empty. A running window's is
/// safe at any age, since the system's own lock on that file stops Qt from removing it.
RecoveryFile::RecoveryFile(const QString& path)
    : path_(path), lock_(std::make_unique<QLockFile>(path + ".lock")) {}

RecoveryFile RecoveryFile::createIn(const QString& folder) {
    RecoveryFile file(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + kSuffix));
    if (!QDir().mkpath(folder))
        fail(tr("The folder %1 cannot be made.").arg(folder));
    if (!file.lock_->tryLock(0))
        fail(tr("The folder %1 cannot be written to.").arg(folder));
    return file;
}

std::vector<RecoveryFile> RecoveryFile::abandonedIn(const QString& folder) {
    std::vector<RecoveryFile> found;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList({QString('*') + kSuffix}, QDir::Files, QDir::Time)) {
        RecoveryFile file(entry.filePath());
        // Its window may have removed it between the listing and the locking.
        if (file.lock_->tryLock(0) && QFile::exists(file.path_))
            found.push_back(std::move(file));
    }
    return found;
}

void RecoveryFile::write(const UnsavedWork& work) {
    const QJsonObject heading{{"format", kFormat},
                              {"name", work.name},
                              {"path", work.path},
                              {"savedText", QString::fromStdString(work.savedText)},
                              {"draft", work.draft ? QJsonValue(*work.draft) : QJsonValue()},
                              {"sha256", checksumOf(work)}};
    const QByteArray bytes = "# " + QJsonDocument(heading).toJson(QJsonDocument::Compact) + '\n' +
                             QByteArray::fromStdString(work.text);
    StagedFile file(path_.toStdString());
    file.write(bytes.toStdString());
    file.commit();
}

UnsavedWork RecoveryFile::read() const {
    QFile file(path_);
    if (!file.open(QIODevice::ReadOnly))
        fail(tr("%1: cannot be read: %2").arg(path_, file.errorString()));
    const QByteArray bytes = file.read(kMostBytes);
    const qsizetype lineEnd = bytes.indexOf('\n');
    const QJsonObject heading = QJsonDocument::fromJson(bytes.left(lineEnd).mid(2)).object();
    if (heading["format"].toInt() > kFormat)
        fail(tr("A newer Workaday wrote its file."));
    UnsavedWork work{heading["name"].toString(), heading["path"].toString(),
                     heading["savedText"].toString().toStdString(), bytes.mid(lineEnd + 1).toStdString()};
    if (heading["draft"].isString())
        work.draft = heading["draft"].toString();
    if (heading["sha256"].toString() != checksumOf(work))
        fail(tr("Its file is damaged or cut short."));
    readScenario(work.text, work.name.toStdString());
    return work;
}

QDateTime RecoveryFile::writtenAt() const {
    return QFileInfo(path_).lastModified();
}

void RecoveryFile::remove() {
    QFile::remove(path_);
}

QString RecoveryFile::setAside() {
    if (const QString aside = path_ + ".toml"; QFile::rename(path_, aside))
        path_ = aside;
    return path_;
}

} // namespace workaday
