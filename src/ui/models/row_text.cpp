#include "ui/models/row_text.h"

#include "base/csv_writer.h"
#include "ui/models/roles.h"

#include <QLocale>

namespace workaday {
namespace {

constexpr int kDecimalsShown = 2;
constexpr int kMostDecimals = 9;

/// Not every program honours quotes in pasted text, so tabs and line breaks become spaces.
std::string cellText(const QVariant& value) {
    return value.toString().simplified().toStdString();
}

} // namespace

QString tabSeparated(const QAbstractItemModel& model, const RowChoice& choice) {
    std::string text;
    CsvWriter writer({'\t', QLocale().decimalPoint() == u"," ? ',' : '.'},
                     [&](std::string_view bytes) { text += bytes; });
    if (choice.hasHeadings) {
        std::vector<std::string> headings;
        for (const int column : choice.columns)
            headings.push_back(cellText(model.headerData(column, Qt::Horizontal)));
        writer.header(headings);
    }
    for (const int row : choice.rows) {
        for (const int column : choice.columns) {
            const QModelIndex cell = model.index(row, column);
            if (const QVariant level = cell.data(kLevelRole); level.isValid())
                writer.number(level.toDouble(), kDecimalsShown);
            else if (const QVariant number = cell.data(kNumberRole); number.isValid())
                writer.number(number.toDouble(), kMostDecimals);
            else
                writer.text(cellText(cell.data()));
        }
        writer.endRow();
    }
    writer.flush();
    return QString::fromStdString(text).remove('\r'); // the clipboard adds the system's own line ends
}

} // namespace workaday
