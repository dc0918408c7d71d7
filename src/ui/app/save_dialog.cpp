#include "ui/app/save_dialog.h"

#include "ui/app/message.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace workaday {

/// QFileDialog's own default suffix would take the "2" of "city v1.2" for one.
QString askWhereToSave(QWidget& window, const QString& title, const QString& suggestedPath,
                       const FileType& type) {
    QFileDialog dialog(&window, title, QFileInfo(suggestedPath).path(), type.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(QFileInfo(suggestedPath).fileName());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    if (path.endsWith(type.ending.mid(type.ending.lastIndexOf('.')), Qt::CaseInsensitive))
        return path;
    path += type.ending;
    const QString question =
        QCoreApplication::translate("SaveDialog", "Replace %1?").arg(QDir::toNativeSeparators(path));
    return !QFileInfo::exists(path) ||
                   isAgreed(window, question, {}, QCoreApplication::translate("SaveDialog", "&Replace"))
               ? path
               : QString();
}

} // namespace workaday
