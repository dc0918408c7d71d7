#include "ui/document/refresh_rota.h"

namespace workaday {

void RefreshRota::add(const QObject* owner, std::function<void()> refresh) {
    members_.push_back({owner, std::move(refresh)});
    connect(owner, &QObject::destroyed, this, [this, owner] {
        std::erase_if(members_, [&](const Member& member) { return member.owner == owner; });
    });
}

void RefreshRota::refreshAll() {
    for (const Member& member : members_)
        member.refresh();
}

void RefreshRota::refreshDue() {
    const double seconds =
        sinceLastCall_.isValid() ? static_cast<double>(sinceLastCall_.nsecsElapsed()) * 1e-9 : 0;
    sinceLastCall_.start();
    const auto count = static_cast<double>(members_.size());
    for (turnsOwed_ = std::min(count, turnsOwed_ + seconds * kRefreshesPerSecond * count); turnsOwed_ >= 1;
         turnsOwed_ -= 1)
        members_[next_++ % members_.size()].refresh();
}

} // namespace workaday
