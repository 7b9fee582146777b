#include "states.hpp"

#include <greenroom/core/overloaded.hpp>

#include <algorithm>

namespace gr::playtest {
namespace {

using Type = Part::Type;

/// A world's digest is new on every tick, and does not pack: even so it is half of a replay's size. This much of it
/// misses a difference one time in 256, and then finds it on the next tick.
constexpr std::uint64_t digest_mask = 0xff;
constexpr int digest_bytes = 1;

constexpr std::uint64_t most_parts = 1 << 16;

/// Small numbers of either sign become small unsigned ones.
std::uint64_t fold_sign(std::uint64_t number) { return (number << 1) ^ (0 - (number >> 63)); }
std::uint64_t unfold_sign(std::uint64_t folded) { return (folded >> 1) ^ (0 - (folded & 1)); }

std::string shown(const Part& part) {
    switch (part.type) {
    case Type::flag: return text_of(part.bits != 0);
    case Type::integer: return text_of(static_cast<std::int64_t>(part.bits));
    case Type::single: return text_of(std::bit_cast<float>(static_cast<std::uint32_t>(part.bits)));
    case Type::dual: return text_of(std::bit_cast<double>(part.bits));
    case Type::text:
    case Type::digest: break;
    }
    return gr::format("'{}'", part.text);
}

/// Two scenes may expose one name, so the second of a name goes with the second.
const Part* counterpart(const Part& part, std::span<const Part> among, std::span<const Part> in) {
    auto earlier = std::ranges::count(among.data(), &part, part.name, &Part::name);
    const auto found =
        std::ranges::find_if(in, [&](const Part& other) { return other.name == part.name && earlier-- == 0; });
    return found != in.end() ? &*found : nullptr;
}

} // namespace

void State::read(const Game& game) {
    count_ = 0;
    game.read_state([this](std::string_view name, const Reading& reading) {
        Part& part = count_ < parts_.size() ? parts_[count_] : parts_.emplace_back();
        ++count_;
        if (part.name != name) part.name = name;
        part.type = static_cast<Type>(reading.index());
        part.text.clear();
        part.bits = std::visit(
            Overloaded{
                [&](std::string_view text) -> std::uint64_t { return part.text = text, 0; },
                [](Digest digest) { return std::to_underlying(digest) & digest_mask; },
                []<std::floating_point T>(T number) -> std::uint64_t { return std::bit_cast<BitsOf<T>>(number); },
                [](std::integral auto number) { return static_cast<std::uint64_t>(number); },
            },
            reading);
    });
}

std::optional<std::string> difference(std::span<const Part> now, std::span<const Part> recorded) {
    if (std::ranges::equal(now, recorded)) return std::nullopt;
    std::string words;
    for (const Part& then : recorded) {
        const Part* const part = counterpart(then, recorded, now);
        if (part != nullptr && *part == then) continue;
        if (!words.empty()) words += "; ";
        if (part == nullptr) {
            words += gr::format("{} is gone", then.name);
        } else if (is_digest(then.name)) {
            words += gr::format("{} changed", then.name);
        } else {
            words += gr::format("{} is {} but was {}", then.name, shown(*part), shown(then));
        }
        if (then.name == "stack") break; // all else follows from that
    }
    return words.empty() ? std::nullopt : std::optional(words);
}

void StateWriter::add(std::span<const Part> parts) {
    const auto alike = [](const Part& a, const Part& b) { return a.type == b.type && a.name == b.name; };
    if (!std::ranges::equal(parts, columns_, alike, {}, &Column::last)) {
        end_segment();
        columns_.resize(parts.size());
        for (std::size_t i = 0; i < parts.size(); ++i) {
            columns_[i].last = {parts[i].name, parts[i].type};
            columns_[i].bytes.reserve(4096);
        }
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Part& part = parts[i];
        Column& column = columns_[i];
        ByteWriter out(column.bytes);
        if (part.type == Type::text) {
            const bool changed = part.text != column.last.text;
            out(changed);
            if (changed) out(column.last.text = part.text);
        } else if (part.type == Type::digest) {
            out.fixed(part.bits, digest_bytes);
        } else {
            const std::uint64_t change = part.bits - std::exchange(column.last.bits, part.bits);
            out(fold_sign(change - std::exchange(column.change, change)));
        }
    }
    ++ticks_in_segment_;
    ++ticks_;
}

void StateWriter::end_segment() {
    if (ticks_in_segment_ == 0) return;
    ByteWriter out(segments_);
    out(std::exchange(ticks_in_segment_, 0), columns_.size());
    for (Column& column : columns_) {
        out.up_to(column.last.type, Type::digest);
        out(column.last.name, column.bytes);
        column.bytes.clear();
        column.last.text.clear();
        column.last.bits = column.change = 0;
    }
}

std::string_view StateWriter::take() {
    end_segment();
    const std::string_view packed = packer_.pack(segments_, earlier_);
    std::swap(segments_, earlier_);
    segments_.clear();
    ticks_ = 0;
    return packed;
}

Result<> StateReader::open(std::string_view packed) {
    return unpack(packed, segments_).transform([this](std::string plain) {
        segments_ = std::move(plain);
        unread_ = ByteReader(segments_);
        ticks_in_segment_ = 0;
    });
}

bool StateReader::next() {
    if (ticks_in_segment_ == 0) {
        unread_(ticks_in_segment_);
        parts_.assign(unread_.number(most_parts), {});
        columns_.assign(parts_.size(), {});
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            unread_.up_to(parts_[i].type, Type::digest);
            unread_(parts_[i].name);
            columns_[i].bytes = ByteReader(unread_.take(unread_.number()));
        }
        if (!unread_.check(ticks_in_segment_ > 0) || !unread_.fine()) return false;
    }
    --ticks_in_segment_;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        Part& part = parts_[i];
        auto& [change, in] = columns_[i];
        if (part.type == Type::text) {
            if (in.number(1) == 1) in(part.text);
        } else if (part.type == Type::digest) {
            part.bits = in.fixed(digest_bytes);
        } else {
            part.bits += change += unfold_sign(in.number());
        }
        if (!in.fine()) return false;
    }
    return true;
}

} // namespace gr::playtest
