#include "citygen/map/extract.h"

#include "base/phrase.h"
#include "citygen/map/map_file.h"
#include "citygen/map/map_xml.h"

#include <osmium/handler.hpp>
#include <osmium/io/any_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/visitor.hpp>

namespace workaday {
namespace {

/// A smaller file is read whole before its size is judged or it is cropped, since its stated bounds may be
/// wrong.
constexpr std::uintmax_t kLargeFile = 30 << 20;
/// In degrees: what lies this near a crop may belong to something within it.
constexpr double kNearCrop = 0.01;

/// Of two with one id, the later version stays, and then the one with tags.
template <typename Object>
std::size_t keepEachOnce(std::vector<Object>& objects) {
    const auto orderOf = [](const Object& object) {
        if constexpr (requires { object.tags; })
            return std::tuple(object.id, ~object.version, object.tags.empty());
        else
            return object.id;
    };
    if (!std::ranges::is_sorted(objects, {}, orderOf))
        std::ranges::stable_sort(objects, {}, orderOf);
    const auto repeated = std::ranges::unique(objects, {}, &Object::id);
    objects.erase(repeated.begin(), repeated.end());
    return repeated.size();
}

class Collector : public osmium::handler::Handler {
public:
    Collector(const MapFile& file, DeletedObjects deleted, const GeoBox& wanted, ImportReport& report)
        : file_(file), deleted_(std::move(deleted)), wanted_(wanted), report_(report) {}

    Extract extract;

    void node(const osmium::Node& node) {
        if (isDeleted(node) || !place(node.id(), node.location()) || node.tags().empty())
            return;
        extract.nodes.push_back(plain(node));
    }

    void way(const osmium::Way& way) {
        const auto isKnown = [&](const osmium::NodeRef& node) {
            return findById(extract.positions, node.ref()) != nullptr;
        };
        if (isDeleted(way) || (wanted_ != GeoBox() && std::ranges::none_of(way.nodes(), isKnown)))
            return;
        Extract::Way& kept = extract.ways.emplace_back(Extract::Way{plain(way)});
        for (const osmium::NodeRef& node : way.nodes()) {
            kept.nodes.push_back(node.ref());
            if (wanted_ == GeoBox()) // some servers write the positions here
                repeats_ += place(node.ref(), node.location()) ? 1 : 0;
        }
    }

    void relation(const osmium::Relation& relation) {
        const std::string_view type = relation.tags().get_value_by_key("type", "");
        if (isDeleted(relation) || !(type == "multipolygon" || type.starts_with("restriction") ||
                                     relation.tags().has_key("building")))
            return;
        Extract::Relation& kept = extract.relations.emplace_back(Extract::Relation{plain(relation)});
        for (const osmium::RelationMember& member : relation.members())
            if (member.type() == osmium::item_type::node || member.type() == osmium::item_type::way)
                kept.members.push_back(
                    {static_cast<Extract::Member::Type>(osmium::item_type_to_nwr_index(member.type())),
                     member.ref(), member.role()});
    }

    void tidy() {
        const std::size_t positions = keepEachOnce(extract.positions);
        keepEachOnce(extract.nodes);
        report_.note(MapFinding::Duplicates, positions - std::min(positions, std::exchange(repeats_, 0)) +
                                                 keepEachOnce(extract.ways) +
                                                 keepEachOnce(extract.relations));
    }

private:
    static Extract::Node plain(const osmium::OSMObject& object) {
        Extract::Node copy{object.id(), object.version()};
        for (const osmium::Tag& tag : object.tags())
            copy.tags.add(tag.key(), tag.value());
        return copy;
    }

    bool isDeleted(const osmium::OSMObject& object) {
        const bool isGone =
            !object.visible() || deleted_.contains({osmium::item_type_to_char(object.type()), object.id()});
        report_.note(MapFinding::Deleted, isGone ? 1 : 0);
        return isGone;
    }

    bool place(OsmId id, osmium::Location location) {
        const Extract::Position position{id, location.x(), location.y()};
        if (!location.valid() || !wanted_.contains(position.point()))
            return false;
        if (extract.positions.size() == kMostMapNodes) {
            GeoBox seen{position.point(), position.point()};
            for (const Extract::Position& other : extract.positions)
                seen.include(other.point());
            throw MapTooLarge(file_.path, say("the map has more than {} nodes", kMostMapNodes), seen);
        }
        extract.positions.push_back(position);
        return true;
    }

    const MapFile& file_;
    DeletedObjects deleted_;
    GeoBox wanted_;
    ImportReport& report_;
    std::size_t repeats_ = 0;
};

std::optional<GeoBox> statedBoundsOf(const osmium::io::File& source, osmium::thread::Pool& pool) {
    osmium::io::Reader reader(source, osmium::osm_entity_bits::nothing, pool);
    const osmium::Box box = reader.header().joined_boxes();
    if (!box.valid())
        return std::nullopt;
    return GeoBox{{box.left(), box.bottom()}, {box.right(), box.top()}}.sharedWith({});
}

Extract read(const MapFile& file, const GeoBox& crop, ImportReport& report, const Progress& progress) {
    const std::string recoded = recodedXmlOf(file);
    const osmium::io::File source = recoded.empty() ? osmium::io::File(file.path, file.format)
                                                    : osmium::io::File(recoded.data(), recoded.size(), "osm");
    osmium::thread::Pool pool;
    if (const auto stated = file.bytes > kLargeFile ? statedBoundsOf(source, pool) : std::nullopt)
        checkSize(file.path, stated->sharedWith(crop).value_or(GeoBox{{}, {}}));
    const bool isSifted = file.bytes > kLargeFile && crop != GeoBox();
    const GeoBox near{{crop.southWest.longitude - 2 * kNearCrop, crop.southWest.latitude - kNearCrop},
                      {crop.northEast.longitude + 2 * kNearCrop, crop.northEast.latitude + kNearCrop}};
    constexpr double kScanning = 0.1;
    const Progress scanning = [&](double share) { progress(kScanning * share); };
    DeletedObjects deleted;
    if (file.format == "pbf")
        checkBlocks(file, scanning);
    else
        deleted = findDeleted(file, scanning);
    Collector collector(file, std::move(deleted), isSifted ? near : GeoBox(), report);

    // Ways can come before their nodes, so sifting them takes a second pass.
    namespace bits = osmium::osm_entity_bits;
    const std::vector<bits::type> passes =
        isSifted ? std::vector{bits::node, bits::way | bits::relation} : std::vector{bits::nwr};
    for (std::size_t pass = 0; pass < passes.size(); ++pass) {
        osmium::io::Reader reader(source, passes[pass], pool);
        for (std::uintmax_t unpacked = 0; osmium::memory::Buffer buffer = reader.read();) {
            checkUnpacking(file, file.bytes, unpacked += buffer.committed());
            osmium::apply(buffer, collector);
            const double share =
                std::min(1.0, static_cast<double>(reader.offset()) / static_cast<double>(file.bytes));
            progress(kScanning + (1 - kScanning) * (static_cast<double>(pass) + share) /
                                     static_cast<double>(passes.size()));
        }
        reader.close();
        collector.tidy();
    }
    // Not sooner, since libosmium would look for them through any amount of padding.
    collector.extract.statedBounds = statedBoundsOf(source, pool);
    return std::move(collector.extract);
}

} // namespace

Extract readExtract(const std::string& utf8Path, const GeoBox& crop, ImportReport& report,
                    const Progress& progress) {
    const MapFile file = identifyMapFile(utf8Path);
    const auto damaged = [&](const std::exception& error) {
        return InputError(
            say("{}: the file is cut short or damaged ({})", file.path, std::string(error.what())));
    };
    try {
        return read(file, crop, report, progress);
    } catch (const osmium::io_error& error) {
        throw damaged(error);
    } catch (const protozero::exception& error) {
        throw damaged(error);
    } catch (const std::range_error& error) { // a coordinate or an id
        throw damaged(error);
    } catch (const std::logic_error& error) { // a date, or too long a tag
        throw damaged(error);
    }
}

} // namespace workaday
