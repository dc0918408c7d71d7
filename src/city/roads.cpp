#include "city/roads.h"

#include "base/polyline.h"
#include "city/levels.h"

namespace workaday {
namespace {

struct Piece {
    Vec2 start;
    Vec2 direction;
    /// The lane's, at its start.
    double offset = 0;
};

Piece pieceAt(const Lane& lane, double offset) {
    Piece piece{lane.start};
    for (const Vec2 bend : lane.bends) {
        const double end = piece.offset + (bend - piece.start).length();
        if (offset < end)
            return {piece.start, (bend - piece.start).unit(), piece.offset};
        piece = {bend, {}, end};
    }
    return {piece.start, (lane.end - piece.start).unit(), piece.offset};
}

} // namespace

double Lane::length() const {
    const Piece last = pieceAt(*this, HUGE_VAL);
    return last.offset + (end - last.start).length();
}

std::vector<Vec2> Lane::points() const {
    std::vector<Vec2> all{start};
    all.insert(all.end(), bends.begin(), bends.end());
    all.push_back(end);
    return all;
}

Vec2 Lane::pointAt(double offset) const {
    const Piece piece = pieceAt(*this, offset);
    return piece.start + piece.direction * (offset - piece.offset);
}

Vec2 Lane::directionAt(double offset) const {
    return pieceAt(*this, offset).direction;
}

int Lane::levelAt(double offset) const {
    return levelAlong(levels, offset);
}

double Lane::offsetNear(Vec2 point) const {
    return bends.empty() ? (point - start).dot(direction()) : Polyline(points()).alongOf(point);
}

} // namespace workaday
