#include "ui/panels/experiment/results_model.h"

#include "ui/document/sweep_words.h"
#include "ui/models/roles.h"

#include <charconv>
#include <cmath>
#include <numeric>

namespace workaday {

std::vector<ResultsModel::Field> ResultsModel::fieldsFor(const SweepDigest& digest, Rows rows) {
    using enum Field;
    const Experiment& experiment = *digest.experiment;
    std::vector fields(experiment.variations().size(), Parameter);
    if (rows == Rows::Runs) {
        fields.insert(fields.end(), {Seed, Figure, Hash});
    } else {
        fields.push_back(Mean);
        if (experiment.repeats() > 1)
            fields.push_back(Interval);
        if (experiment.points().empty() && experiment.combinationCount() > 1)
            fields.push_back(Difference);
        fields.push_back(Done);
    }
    if (digest.results.failedCount() > 0)
        fields.push_back(Error);
    return fields;
}

void ResultsModel::display(std::shared_ptr<const SweepDigest> digest, Rows rows) {
    const std::vector<Field> fields = digest ? fieldsFor(*digest, rows) : std::vector<Field>();
    if (digest && digest_ && digest->experiment == digest_->experiment && fields == fields_) {
        digest_ = std::move(digest);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        if (sortedBy_ >= 0 && fields_[static_cast<std::size_t>(sortedBy_)] != Field::Parameter)
            reorder();
        return;
    }
    beginResetModel();
    digest_ = std::move(digest);
    rows_ = rows;
    fields_ = fields;
    order_.resize(!digest_ ? 0 : rows == Rows::Runs ? digest_->column.size() : digest_->estimates.size());
    std::iota(order_.begin(), order_.end(), 0);
    sortedBy_ = -1;
    endResetModel();
}

std::size_t ResultsModel::runAt(int row) const {
    const std::size_t item = order_[static_cast<std::size_t>(row)];
    return rows_ == Rows::Runs ? item : digest_->runFor(item);
}

int ResultsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int ResultsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(fields_.size());
}

std::size_t ResultsModel::combinationOf(std::size_t item) const {
    return rows_ == Rows::Runs ? digest_->experiment->combinationOf(item) : item;
}

QString ResultsModel::errorOf(std::size_t item) const {
    const std::size_t count = rows_ == Rows::Runs ? 1 : digest_->experiment->repeats();
    for (std::size_t run = item * count; run < (item + 1) * count; ++run)
        if (const RunResult* result = digest_->results.find(run); result && result->hasFailed())
            return QString::fromStdString(result->error);
    return {};
}

QString ResultsModel::textOf(std::size_t item, std::size_t column) const {
    const Experiment& experiment = *digest_->experiment;
    const std::string& figure = digest_->figure;
    switch (fields_[column]) {
    case Field::Parameter:
        return SweepWords::textOf(experiment.variations()[column].key,
                                  experiment.valuesOf(combinationOf(item))[column]);
    case Field::Mean:
    case Field::Figure: {
        const double number = numberOf(item, column);
        return std::isnan(number) && !errorOf(item).isEmpty() ? tr("failed")
                                                              : SweepWords::figureText(figure, number);
    }
    case Field::Interval: return SweepWords::intervalText(figure, digest_->estimates[item]);
    case Field::Difference:
        return item == 0 ? QString() : SweepWords::differenceText(figure, digest_->differences[item]);
    case Field::Done: return tr("%L1 of %L2").arg(digest_->estimates[item].count).arg(experiment.repeats());
    case Field::Seed: return QString::number(experiment.seedOf(item));
    case Field::Error: return errorOf(item);
    case Field::Hash: break;
    }
    const RunResult* result = digest_->results.find(item);
    return result ? QString::fromStdString(result->hash) : QString();
}

double ResultsModel::numberOf(std::size_t item, std::size_t column) const {
    const Experiment& experiment = *digest_->experiment;
    switch (fields_[column]) {
    case Field::Parameter:
        return positionOf(experiment.variations()[column], experiment.valuesOf(combinationOf(item))[column]);
    case Field::Mean: return digest_->estimates[item].mean;
    case Field::Interval: return digest_->estimates[item].low;
    case Field::Difference: return digest_->differences[item].mean;
    case Field::Done: return static_cast<double>(digest_->estimates[item].count);
    case Field::Seed: return static_cast<double>(experiment.seedOf(item));
    case Field::Figure: return digest_->column[item];
    case Field::Error: return errorOf(item).isEmpty() ? Estimate::kUnknown : 0;
    case Field::Hash: break;
    }
    const RunResult* result = digest_->results.find(item);
    if (!result || result->hasFailed())
        return Estimate::kUnknown;
    std::uint64_t hash = 0;
    std::from_chars(result->hash.data(), result->hash.data() + result->hash.size(), hash, 16);
    return static_cast<double>(hash);
}

QVariant ResultsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const std::size_t item = order_[static_cast<std::size_t>(index.row())];
    const auto column = static_cast<std::size_t>(index.column());
    const Field field = fields_[column];
    if (role == Qt::DisplayRole)
        return textOf(item, column);
    if (role == Qt::ToolTipRole && !errorOf(item).isEmpty())
        return QStringLiteral("<p>%1</p>").arg(errorOf(item).toHtmlEscaped());
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (field == Field::Error ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    if (role == kNumberRole && (field == Field::Mean || field == Field::Figure) &&
        !std::isnan(numberOf(item, column)))
        return numberOf(item, column);
    return {};
}

QVariant ResultsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const auto column = static_cast<std::size_t>(section);
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (fields_[column] == Field::Error ? Qt::AlignLeft : Qt::AlignRight))
            .toInt();
    const auto heading = [role](const QString& brief, const QString& full) -> QVariant {
        return role == Qt::DisplayRole ? brief : role == Qt::ToolTipRole ? plainToolTip(full) : QVariant();
    };
    switch (fields_[column]) {
    case Field::Parameter: {
        const Key& key = digest_->experiment->variations()[column].key;
        return heading(SweepWords::nameOf(key), SweepWords::titleOf(key));
    }
    case Field::Mean: return heading(tr("Mean"), SweepWords::figureTitle(digest_->figure));
    case Field::Interval: return heading(tr("95 % interval"), tr("Of the mean, by Student's t"));
    case Field::Difference:
        return heading(tr("Against the first"),
                       tr("The difference from the first combination, seed by seed, with its 95 % margin"));
    case Field::Done: return heading(tr("Runs"), tr("The repeats that have given the figure"));
    case Field::Seed: return heading(tr("Seed"), tr("The same seeds serve every combination"));
    case Field::Figure: return heading(tr("Figure"), SweepWords::figureTitle(digest_->figure));
    case Field::Hash: return heading(tr("Hash"), tr("Of all the run's events; equal runs have equal hashes"));
    case Field::Error: return heading(tr("Error"), tr("Why a run has failed"));
    }
    return {};
}

void ResultsModel::sort(int column, Qt::SortOrder order) {
    sortedBy_ = column < columnCount() ? column : -1;
    direction_ = order;
    reorder();
}

void ResultsModel::reorder() {
    std::vector<std::size_t> order(order_.size());
    std::iota(order.begin(), order.end(), 0);
    if (sortedBy_ >= 0) {
        std::vector<double> keys;
        for (const std::size_t item : order) {
            const double number = numberOf(item, static_cast<std::size_t>(sortedBy_));
            keys.push_back(std::isnan(number)                 ? HUGE_VAL
                           : direction_ == Qt::AscendingOrder ? number
                                                              : -number);
        }
        std::ranges::stable_sort(order, {}, [&](std::size_t item) { return keys[item]; });
    }
    if (order == order_)
        return;

    emit layoutAboutToBeChanged({}, VerticalSortHint);
    std::vector<int> rowOf(order.size());
    for (std::size_t row = 0; row < order.size(); ++row)
        rowOf[order[row]] = static_cast<int>(row);
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& held : from)
        to.append(index(rowOf[order_[static_cast<std::size_t>(held.row())]], held.column()));
    order_ = std::move(order);
    changePersistentIndexList(from, to);
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace workaday
