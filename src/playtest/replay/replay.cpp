#include "record.hpp"

namespace gr::playtest {

Result<Replay> Replay::read(const Path& file) {
    return read_file(file, most_bytes).and_then([&](std::string bytes) {
        return parse(std::move(bytes), to_utf8(file));
    });
}

Result<Replay> Replay::parse(std::string bytes, std::string name) {
    if (bytes.empty()) return fail("{}: it is empty, and so no replay", name);
    const std::string_view all = bytes;
    ByteReader in(all);
    if (in.take(file_mark.size()) != file_mark) return fail("{}: this is not a replay", name);
    if (const std::uint64_t version = in.number(); in.fine() && version != format_version) {
        return fail("{}: it is a replay of format {}, and this game reads format {}; it may be from a later version",
                    name, version, format_version);
    }

    Replay replay;
    const auto damaged = [&](std::string_view why) {
        return fail("{}: the replay is damaged after tick {}: {}", name, replay.checked_ticks_, why);
    };
    std::size_t summed = 0;
    std::uint32_t sum = 0;
    /// Whether the checksum that ends this far before what is left to read holds.
    const auto sum_holds = [&](std::size_t before_rest) {
        const std::size_t at = all.size() - in.rest().size() - before_rest - checksum_bytes;
        sum = checksum(all.substr(summed, at - summed), sum);
        summed = at;
        return ByteReader(all.substr(at)).fixed(checksum_bytes) == sum;
    };

    const std::string_view packed_start = in.take(in.number());
    std::ignore = in.take(checksum_bytes);
    if (!in.fine()) return fail("{}: the replay is damaged, or cut off before its first tick", name);
    if (!sum_holds(0)) return damaged("a checksum does not match");
    Result<Start> start = read_start(packed_start);
    if (!start) return damaged(start.error().message);
    replay.start_ = std::move(*start);

    std::size_t whole = replay.first_record_ = all.size() - in.rest().size();
    for (; const std::optional<Entry> entry = read_entry(in); whole = all.size() - in.rest().size()) {
        replay.ticks_ += entry->ticks_before;
        if (const auto* const read = std::get_if<record::AssetRead>(&entry->record)) {
            replay.assets_.emplace(read->name, read->checksum);
        } else if (const auto* const states = std::get_if<record::States>(&entry->record)) {
            if (!sum_holds(0)) return damaged("a checksum does not match");
            replay.checked_ticks_ += states->ticks;
        } else if (std::holds_alternative<record::End>(entry->record)) {
            if (!sum_holds(end_mark.size())) return damaged("a checksum does not match");
            if (replay.checked_ticks_ != replay.ticks_) return damaged("the state of some ticks is missing");
            replay.ending_ = Ending::whole;
        }
    }
    if (replay.ending_ != Ending::whole && (in.fault() == ByteReader::Fault::invalid || all.ends_with(end_mark)))
        return damaged("a record makes no sense");
    if (!in.fine()) replay.ending_ = Ending::cut;

    bytes.resize(whole);
    replay.bytes_ = std::move(bytes);
    replay.name_ = std::move(name);
    return replay;
}

} // namespace gr::playtest
