// The latest messages before the playhead, oldest first.
#pragma once

#include "ui/models/log_model.h"

namespace workaday {

/// It keeps what it has found beyond the playhead too, so a stretch of the record is seldom searched twice.
class ChatModel : public QAbstractListModel {
    Q_OBJECT
public:
    /// The parts of a row, whose whole text is its sentence in the log.
    enum Role { TimeRole = Qt::UserRole + 100, PeopleRole, WordsRole };

    explicit ChatModel(QObject* parent = nullptr);

    /// The filter's kind must be Said. A long search is made on a worker.
    void show(const Record& record, const Moment& moment, const std::shared_ptr<const Wording>& wording,
              const LogModel::Filter& filter);

    bool isSearching() const { return searcher_.isBusy(); }
    /// Whether there may be messages before the first row, since it keeps only LogModel::kMostLines.
    bool isCutShort() const { return isCutShort_; }
    const Event& eventAt(int row) const { return lines_[static_cast<std::size_t>(row)].event; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// A worker has brought its lines. They may be of an earlier moment, so it is time to call `show` again.
    void searched();
    void failed(const QString& reason);

private:
    void forget();
    void take(const std::deque<LogModel::Line>& newestFirst);
    void showThoseBefore(std::size_t end);
    QString peopleOf(const LogModel::Line& line) const;
    /// "09:12:05", and after the first day "Day 2, 09:12:05".
    static QString timeInWords(Time time);

    std::shared_ptr<const Wording> wording_;
    LogModel::Filter filter_;
    std::shared_ptr<const LogModel::Sieve> sieve_;
    /// The first `rows_` are before the playhead.
    std::deque<LogModel::Line> lines_;
    int rows_ = 0;
    /// The lines are the last of those before this event.
    std::size_t eventsRead_ = 0;
    bool isCutShort_ = false;
    Errand searcher_{this};
};

} // namespace workaday
