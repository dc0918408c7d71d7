// A GeoJSON feature collection (RFC 7946) that is written a feature to a line.
#pragma once

#include "base/polygon.h"
#include "base/projection.h"
#include "base/staged_file.h"
#include "exchange/travels.h"

namespace workaday {

class Properties {
public:
    /// Null if it is empty.
    Properties& text(std::string_view key, std::string_view value);
    /// With a point unless `decimals` is 0, so that readers give the column one type.
    Properties& number(std::string_view key, double value, int decimals = 0);
    /// Null for none.
    template <typename Tag, typename Storage>
    Properties& id(std::string_view key, Id<Tag, Storage> value) {
        return add(key, value ? std::to_string(value.index()) : "null");
    }
    /// Who travels, and for what.
    Properties& traveller(const TracedTrip& trip, const Scenario& scenario);

    const std::string& json() const { return json_; }

private:
    Properties& add(std::string_view key, std::string_view json);

    std::string json_;
};

class FeatureFile {
public:
    /// It refers to the file.
    FeatureFile(StagedFile& file, const City& city, GeoPoint origin);

    void addPoint(const Properties& properties, Vec2 point);
    /// It must have two points.
    void addLine(const Properties& properties, std::span<const Vec2> points);
    void addShape(const Properties& properties, const Shape& shape);
    /// For coordinates that hold more than a position.
    void add(const Properties& properties, std::string_view type, std::string_view coordinates);
    void end();

    /// "longitude,latitude", to about a centimetre.
    std::string positionOf(Vec2 point) const;

private:
    std::string listOf(std::span<const Vec2> points) const;

    StagedFile& file_;
    Projection projection_;
    bool isEmpty_ = true;
};

} // namespace workaday
