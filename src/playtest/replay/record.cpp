#include "record.hpp"

#include <greenroom/core/overloaded.hpp>

#include <array>

namespace gr::playtest {

// Found through the namespace of the reader or writer.

template <class T>
    requires std::is_empty_v<T>
void fields(auto& /*io*/, T& /*nothing*/) {}

void fields(auto& io, Start& start) {
    io(start.game, start.seed, start.options, start.language, start.system_languages, start.files, start.note);
}
template <bool Down>
void fields(auto& io, record::KeyChanged<Down>& key) {
    io(key.code);
}
void fields(auto& io, ControlChanged& change) {
    io.up_to(change.control.device, Device::pad);
    io(change.control.code, change.down, change.pad);
}
void fields(auto& io, AxisMoved& moved) {
    io.up_to(moved.axis, Axis::right_trigger);
    io(moved.pad, moved.value);
}
void fields(auto& io, WheelTurned& turned) { io(turned.by.x, turned.by.y); }
void fields(auto& io, PointerMoved& moved) { io(moved.to.x, moved.to.y); }
void fields(auto& io, TextEntered& entered) { io(entered.text, entered.composing); }
void fields(auto& io, PadChanged& change) {
    io.up_to(change.style, PadStyle::nintendo);
    io(change.pad, change.connected, change.identity);
}
void fields(auto& io, std::same_as<WindowChange> auto& change) { io.up_to(change, WindowChange::close); }
void fields(auto& io, record::TickLength& length) { io(length.seconds); }
void fields(auto& io, stimulus::WritesEnded& ended) { io(ended.results); }
void fields(auto& io, stimulus::LoadCancelled& cancelled) { io(cancelled.after); }
void fields(auto& io, record::Answer& answer) { io(answer.number, answer.bytes); }
void fields(auto& io, record::AssetRead& read) { io(read.name, read.checksum); }
void fields(auto& io, record::States& states) { io(states.ticks, states.packed); }
void fields(auto& io, record::End& end) { io(end.packed); }

void fields(ByteWriter& out, std::same_as<Result<>> auto& result) {
    out(result.has_value());
    if (!result) out(result.error().message);
}
void fields(ByteReader& in, std::same_as<Result<>> auto& result) {
    if (in.number(1) == 0) result = fail(Error{std::string(in.take(in.number()))});
}

namespace {

template <std::size_t... Tag>
constexpr auto blank_makers(std::index_sequence<Tag...> /*tags*/) {
    return std::array{+[] { return Record(std::in_place_index<Tag>); }...};
}
constexpr auto blank_record = blank_makers(std::make_index_sequence<std::variant_size_v<Record>>());

bool possible(const Record& record) {
    if (const auto* const length = std::get_if<record::TickLength>(&record)) return length->seconds >= 0;
    const auto* const change = std::get_if<ControlChanged>(&record);
    if (change == nullptr || change->control.device == Device::keyboard) return true;
    const Control last = change->control.device == Device::pad ? Control(Pad::right_trigger) : Control(Mouse::forward);
    return change->control.code <= last.code;
}

} // namespace

void write_start(std::string& out, const Start& start) {
    std::string plain;
    ByteWriter{plain}(start);
    out += file_mark;
    ByteWriter{out}(Replay::format_version, Packer(1).pack(plain));
}

Result<Start> read_start(std::string_view packed) {
    return unpack(packed).and_then([](const std::string& plain) -> Result<Start> {
        Start start;
        ByteReader in(plain);
        in(start);
        if (!in.fine()) return fail("its start makes no sense");
        return start;
    });
}

void write_entry(std::string& out, const Entry& entry) {
    ByteWriter writer(out);
    writer(entry.record.index(), entry.ticks_before);
    std::visit([&](const auto& record) { writer(record); }, entry.record);
}

std::optional<Entry> read_entry(ByteReader& in) {
    if (in.rest().empty()) return std::nullopt;
    Entry entry{.record = blank_record[in.number(blank_record.size() - 1)]()};
    entry.ticks_before = static_cast<std::uint8_t>(in.number(most_ticks_between_records));
    std::visit([&](auto& record) { in(record); }, entry.record);
    in.check(possible(entry.record));

    const bool ends = std::holds_alternative<record::End>(entry.record);
    if (ends || std::holds_alternative<record::States>(entry.record)) std::ignore = in.take(checksum_bytes);
    if (ends) in.check(in.take(end_mark.size()) == end_mark && in.rest().empty());
    return in.fine() ? std::optional(std::move(entry)) : std::nullopt;
}

Record to_record(const Event& event) {
    const auto* const change = std::get_if<ControlChanged>(&event);
    if (change == nullptr || change->control.device != Device::keyboard)
        return std::visit([](const auto& same) { return Record(same); }, event);
    const std::uint16_t code = change->control.code;
    return change->down ? Record(record::KeyChanged<true>{code}) : Record(record::KeyChanged<false>{code});
}

std::optional<Event> to_event(const Record& record) {
    return std::visit(Overloaded{
                          []<bool Down>(const record::KeyChanged<Down>& key) -> std::optional<Event> {
                              return ControlChanged{static_cast<Key>(key.code), Down};
                          },
                          []<class T>(const T& other) -> std::optional<Event> {
                              if constexpr (std::constructible_from<Event, std::in_place_type_t<T>, T>) return other;
                              return std::nullopt;
                          },
                      },
                      record);
}

} // namespace gr::playtest
