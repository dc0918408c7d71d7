#include "exchange/plan_spool.h"

#include "base/phrase.h"
#include "base/utf8_path.h"

namespace workaday {

PlanSpool::PlanSpool(const std::string& utf8Path, std::size_t people)
    : name_(utf8Path), place_(utf8Path), latest_(people) {
    place_.close();
    file_.open(pathOf(place_.stagedPath()), std::ios::in | std::ios::out | std::ios::binary);
    check();
}

void PlanSpool::open(PersonId person, std::string_view opening) {
    append(person, opening, true);
}

void PlanSpool::add(PersonId person, std::string_view text) {
    file_.seekp(latest_[person]).write(reinterpret_cast<const char*>(&end_), sizeof end_).seekp(end_);
    append(person, text, false);
}

void PlanSpool::append(PersonId person, std::string_view text, bool isOpening) {
    const Header header{0, static_cast<std::uint32_t>(text.size()), isOpening};
    file_.write(reinterpret_cast<const char*>(&header), sizeof header).write(text.data(), header.size);
    latest_[person] = end_;
    end_ += std::int64_t{sizeof header} + header.size;
    check();
}

PlanSpool::Header PlanSpool::read(std::int64_t at, std::string& text) {
    Header header;
    file_.seekg(at).read(reinterpret_cast<char*>(&header), sizeof header);
    check();
    text.resize(header.size);
    file_.read(text.data(), header.size);
    check();
    return header;
}

void PlanSpool::pourInto(StagedFile& target, std::string_view closing, const Progress& progress) {
    std::string text;
    std::int64_t poured = 0;
    for (std::int64_t at = 0; at < end_;) {
        progress(static_cast<double>(poured) / static_cast<double>(end_));
        Header piece = read(at, text);
        at += std::int64_t{sizeof piece} + piece.size;
        if (piece.isOpening == 0 || piece.next == 0)
            continue;
        target.write(text);
        while (piece.next != 0) {
            piece = read(piece.next, text);
            target.write(text);
            poured += piece.size;
        }
        target.write(closing);
    }
}

void PlanSpool::check() const {
    if (!file_)
        throw std::runtime_error(
            say("{}: cannot be written: {}", name_, std::generic_category().message(errno)));
}

} // namespace workaday
