#include "ui/panels/fit/freedom_model.h"

#include "analysis/fit/freedom.h"
#include "base/error.h"
#include "ui/document/fit_target.h"
#include "ui/document/look.h"
#include "ui/document/run_list.h"
#include "ui/document/sweep_words.h"
#include "ui/models/roles.h"
#include "ui/panels/fit/fit_words.h"
#include "ui/panels/labels.h"

#include <QGuiApplication>
#include <QLocale>

namespace workaday {
namespace {

const Key kFreeKey{"fit", "free"};

} // namespace

struct FreedomModel::Row {
    /// As fit.free holds it.
    std::string text;
    /// It has no key if the text cannot be read, and `problem` then says why.
    Freedom freedom;
    QString problem;
    bool isFree = true;

    bool isAbout(const Row& other) const;
    bool operator==(const Row& other) const;
};

bool FreedomModel::Row::isAbout(const Row& other) const {
    return freedom.key == other.freedom.key && (problem.isEmpty() || text == other.text);
}

bool FreedomModel::Row::operator==(const Row& other) const {
    return text == other.text && problem == other.problem && isFree == other.isFree &&
           freedom.bounds.least == other.freedom.bounds.least &&
           freedom.bounds.most == other.freedom.bounds.most;
}

FreedomModel::FreedomModel(Document& document, const FitTarget& target, QObject* owner)
    : QAbstractTableModel(owner), document_(document), target_(target) {
    connect(&document, &Document::scenarioChanged, this, &FreedomModel::follow);
    connect(&document.runs(), &RunList::cleared, this, [this] {
        beginResetModel();
        rows_.clear();
        endResetModel();
    });
    follow();
}

FreedomModel::~FreedomModel() = default;

bool FreedomModel::isUsual() const {
    return document_.scenario().fit.free.empty();
}

int FreedomModel::freeCount() const {
    return static_cast<int>(std::ranges::count_if(rows_, &Row::isFree));
}

bool FreedomModel::isFree(const Key& key) const {
    return std::ranges::any_of(rows_, [&](const Row& row) { return row.isFree && row.freedom.key == key; });
}

FreedomModel::Row FreedomModel::read(const std::string& text) const {
    try {
        return {text, readFreedom(text, document_.scenario())};
    } catch (const InputError& error) {
        return {text, {}, QString::fromUtf8(error.what())};
    }
}

/// The usual ones come first, and the rows keep their places and their bounds while they are unticked.
std::vector<FreedomModel::Row> FreedomModel::listRows() const {
    std::vector<Row> rows;
    const auto put = [&rows](const Row& row) {
        const auto found = std::ranges::find_if(rows, [&](const Row& other) { return row.isAbout(other); });
        (found == rows.end() ? rows.emplace_back() : *found) = row;
    };
    if (target_.isUsable())
        for (const Freedom& freedom : usualFreedoms(document_.scenario(), target_.table()))
            rows.push_back({freedom.text(), freedom, {}, isUsual()});
    if (isUsual())
        return rows;
    for (const Row& former : rows_) {
        Row row = read(former.text);
        row.isFree = false;
        if (row.problem.isEmpty())
            put(row);
    }
    for (const std::string& text : document_.scenario().fit.free)
        put(read(text));
    return rows;
}

void FreedomModel::follow() {
    std::vector<Row> rows = listRows();
    if (!std::ranges::equal(rows, rows_, &Row::isAbout)) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (rows != rows_) {
        rows_ = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, Columns - 1));
    }
    emit changed();
}

int FreedomModel::add(const Key& key) {
    const Row added = read(formatKey(key));
    if (!added.problem.isEmpty()) {
        emit refused(added.problem);
        return -1;
    }
    const auto isIt = [&](const Row& row) { return row.isAbout(added); };
    std::vector<Row> rows = rows_;
    if (const auto found = std::ranges::find_if(rows, isIt); found == rows.end())
        rows.push_back({added.freedom.text(), added.freedom});
    else
        found->isFree = true;
    if (rows != rows_ && !store(rows))
        return -1;
    return static_cast<int>(std::ranges::find_if(rows_, isIt) - rows_.begin());
}

void FreedomModel::keepOnly(const QModelIndexList& kept) {
    std::vector<Row> rows = rows_;
    for (Row& row : rows)
        row.isFree = false;
    for (const QModelIndex& cell : kept)
        rows[static_cast<std::size_t>(cell.row())].isFree = true;
    store(rows);
}

void FreedomModel::restoreUsual() {
    document_.edit({kFreeKey, std::vector<std::string>()});
}

bool FreedomModel::store(const std::vector<Row>& rows) {
    std::vector<std::string> texts;
    for (const Row& row : rows)
        if (row.isFree)
            texts.push_back(row.text);
    const auto change = [&](Scenario& scenario) { applyEdit(scenario, {kFreeKey, texts}); };
    const QString objection = texts.empty() ? tr("At least one parameter must be free. Tick another first.")
                                            : document_.objectionTo(change);
    if (objection.isEmpty())
        document_.revise(tr("change to what a fit may change"), change);
    else
        emit refused(objection);
    return objection.isEmpty();
}

int FreedomModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int FreedomModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : Columns;
}

QVariant FreedomModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    const auto& [key, bounds] = row.freedom;
    const bool isName = index.column() == Name;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        if (key.empty())
            return isName ? QString::fromStdString(row.text) : QString();
        if (isName)
            return SweepWords::titleOf(key);
        return QLocale()
            .toString(index.column() == Least ? bounds.least : bounds.most, 'g', 6)
            .remove(QLocale().groupSeparator());
    case Qt::CheckStateRole: return isName ? QVariant(row.isFree ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ToolTipRole:
        return plainToolTip(key.empty() ? row.problem
                                        : QString::fromStdString(formatKey(key)) + '\n' +
                                              localised(parameterOf(key).help));
    case Qt::ForegroundRole:
        if (key.empty())
            return warningText(QGuiApplication::palette());
        return row.isFree ? QVariant() : mutedText(QGuiApplication::palette());
    default: return {};
    }
}

QVariant FreedomModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (section == Name ? Qt::AlignLeft : Qt::AlignRight));
    return role == Qt::DisplayRole ? QStringList{tr("Parameter"), tr("Least"), tr("Most")}.value(section)
                                   : QVariant();
}

Qt::ItemFlags FreedomModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    if (!index.isValid())
        return usual;
    if (index.column() == Name)
        return usual | Qt::ItemIsUserCheckable;
    return rows_[static_cast<std::size_t>(index.row())].problem.isEmpty() ? usual | Qt::ItemIsEditable
                                                                          : usual;
}

bool FreedomModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable))
        return value == data(index, role) || setBound(index, value.toString());
    if (role != Qt::CheckStateRole || index.column() != Name)
        return false;
    std::vector<Row> rows = rows_;
    rows[static_cast<std::size_t>(index.row())].isFree = value.toInt() == Qt::Checked;
    return store(rows);
}

/// Whoever gives a parameter bounds wants it free.
bool FreedomModel::setBound(const QModelIndex& index, const QString& typed) {
    const std::optional<double> number = FitWords::readNumber(typed);
    if (!number) {
        emit refused(tr("“%1” is no number.").arg(typed));
        return false;
    }
    std::vector<Row> rows = rows_;
    Row& row = rows[static_cast<std::size_t>(index.row())];
    (index.column() == Least ? row.freedom.bounds.least : row.freedom.bounds.most) = *number;
    row = read(row.freedom.text());
    if (row.problem.isEmpty())
        return store(rows);
    emit refused(row.problem);
    return false;
}

} // namespace workaday
