// The numbers and texts of a run file as bytes, the same on every machine.
#pragma once

#include "base/id.h"
#include "base/time.h"

#include <bit>
#include <limits>
#include <stdexcept>

namespace workaday {

inline constexpr std::int64_t kMostInt32 = std::numeric_limits<std::int32_t>::max();

/// A part of a file does not hold what it should.
class Damage : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// It and ByteReader have the same functions, so that one template can describe a layout for both.
class ByteWriter {
public:
    const std::string& bytes() const { return bytes_; }

    /// Seven bits to a byte, the lowest first; the high bit says that more follow.
    void natural(std::uint64_t number) {
        for (; number >= 0x80; number >>= 7)
            bytes_ += static_cast<char>(number | 0x80);
        bytes_ += static_cast<char>(number);
    }
    /// 0, −1, 1, −2 … as 0, 1, 2, 3 …
    void whole(std::int64_t number) {
        natural(static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63));
    }

    template <typename Number>
    void within(Number number, std::int64_t /*least*/, std::int64_t /*most*/) {
        whole(static_cast<std::int64_t>(number));
    }
    /// One more than its index, or 0 for none.
    template <typename IdType>
    void idOrNone(IdType id, std::size_t /*count*/) {
        natural(id ? id.index() + 1 : 0);
    }
    template <typename IdType>
    void id(IdType id, std::size_t count) {
        idOrNone(id, count);
    }
    void time(Time time, Time base) { whole((time - base).count()); }
    void real(double number) { littleEndian(std::bit_cast<std::uint64_t>(number)); }
    void real(float number) { littleEndian(std::bit_cast<std::uint32_t>(number)); }
    void text(const std::string& text) {
        natural(text.size());
        bytes_ += text;
    }
    template <typename List>
    void size(const List& list) {
        natural(list.size());
    }
    /// A count that the reader knows already, and checks.
    void known(std::size_t count) { natural(count); }
    void bits(std::uint64_t word) { natural(word); }
    /// Of an array that a later version may make longer.
    void reals(const auto& numbers) {
        natural(numbers.size());
        for (const float number : numbers)
            real(number);
    }

private:
    template <typename Bits>
    void littleEndian(Bits bits) {
        for (std::size_t byte = 0; byte < sizeof bits; ++byte)
            bytes_ += static_cast<char>(bits >> 8 * byte);
    }

    std::string bytes_;
};

/// Throws Damage rather than give a value that is out of its range.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    static void expect(bool holds) {
        if (!holds)
            fail();
    }

    std::uint64_t natural() {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const std::uint64_t byte = next();
            number |= (byte & 0x7f) << shift;
            if (byte < 0x80)
                return number;
        }
        fail();
    }
    std::int64_t whole() {
        const std::uint64_t folded = natural();
        return static_cast<std::int64_t>(folded >> 1 ^ (0 - (folded & 1)));
    }

    template <typename Number>
    void within(Number& number, std::int64_t least, std::int64_t most) {
        const std::int64_t read = whole();
        expect(read >= least && read <= most);
        number = static_cast<Number>(read);
    }
    template <typename IdType>
    void idOrNone(IdType& id, std::size_t count) {
        const std::uint64_t read = natural();
        expect(read <= count);
        id = read == 0 ? IdType() : IdType(read - 1);
    }
    template <typename IdType>
    void id(IdType& id, std::size_t count) {
        idOrNone(id, count);
        expect(static_cast<bool>(id));
    }
    void time(Time& time, Time base) {
        std::int64_t offset = 0;
        within(offset, -base.time_since_epoch().count(), (Time::max() - base).count());
        time = base + Duration(offset);
    }
    void real(double& number) { number = finite(std::bit_cast<double>(littleEndian<std::uint64_t>())); }
    void real(float& number) { number = finite(std::bit_cast<float>(littleEndian<std::uint32_t>())); }
    void text(std::string& text) {
        const std::size_t length = count();
        text = bytes_.substr(at_, length);
        at_ += length;
    }
    template <typename List>
    void size(List& list) {
        list = List(count());
    }
    void known(std::size_t expected) { expect(natural() == expected); }
    void reals(auto& numbers) {
        const std::size_t length = count();
        expect(length <= numbers.size());
        for (std::size_t index = 0; index < length; ++index)
            real(numbers[index]);
    }
    void bits(std::uint64_t& word) { word = natural(); }
    /// What format 2 added to a row comes last, so that a row of format 1 simply ends sooner.
    bool hasMore() const { return at_ < bytes_.size(); }
    void finish() const { expect(!hasMore()); }

private:
    [[noreturn]] static void fail();

    template <typename Real>
    static Real finite(Real number) {
        expect(number > -1e9 && number < 1e9);
        return number;
    }
    std::uint8_t next() {
        expect(at_ < bytes_.size());
        return static_cast<std::uint8_t>(bytes_[at_++]);
    }
    /// Of things that take at least a byte each.
    std::size_t count() {
        const std::uint64_t read = natural();
        expect(read <= bytes_.size() - at_);
        return read;
    }
    template <typename Bits>
    Bits littleEndian() {
        Bits bits = 0;
        for (std::size_t byte = 0; byte < sizeof bits; ++byte)
            bits |= static_cast<Bits>(next()) << 8 * byte;
        return bits;
    }

    std::string_view bytes_;
    std::size_t at_ = 0;
};

void transferPoint(auto& codec, auto& point) {
    codec.real(point.x);
    codec.real(point.y);
}

/// As one zstd frame.
std::string compressed(const std::string& bytes);
/// Throws Damage.
std::string expanded(const std::string& frame);

} // namespace workaday
