// A save is one JSON object. Its first member is the checksum of all the lines after that member's, and its last is
// "data". Later formats must keep to both, so that an older game can tell a newer save from a damaged one.
#include "save_file.hpp"

#include "json.hpp"

#include <greenroom/core/hash.hpp>
#include <greenroom/save/detail/parse_json.hpp>

namespace gr::save {
namespace {

constexpr int file_format = 1;
constexpr std::string_view data_key = "\n  \"data\": ";
constexpr std::string_view digits = "0123456789abcdef";

/// Blind to what editors and git change: the kind of line ending, and space at the end.
std::string checksum_member(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    Hasher hasher;
    std::uint64_t word = 0;
    std::uint64_t count = 0;
    for (const char byte : text) {
        if (byte == '\r') continue;
        word = word << 8 | static_cast<unsigned char>(byte);
        if (++count % 8 == 0) hasher.add(word);
    }
    return format("\"checksum\": \"{:016x}\",", hasher.add(word).add(count).value());
}

bool has_its_checksum(std::string_view text) {
    const std::size_t end = text.find(',');
    if (end == std::string_view::npos) return false;
    return text.substr(0, end + 1).ends_with(checksum_member(text.substr(end + 1)));
}

std::string to_hex(std::string_view bytes) {
    std::string hex;
    for (const unsigned char byte : bytes) hex += {digits[byte / 16], digits[byte % 16]};
    return hex;
}

std::string from_hex(std::string_view hex) {
    std::string bytes;
    for (; hex.size() >= 2; hex.remove_prefix(2))
        bytes += static_cast<char>(digits.find(hex[0]) * 16 + digits.find(hex[1]));
    return bytes;
}

} // namespace

int version_of(const detail::SaveCodec& codec) { return codec.version; }

Result<std::string> encode(const Draft& draft, std::uint64_t order, std::optional<std::chrono::sys_seconds> time) try {
    std::string body;
    const auto add = [&](std::string_view key, const Json& value) {
        body += format("\n  \"{}\": {},", key, to_text(value));
    };
    add("greenroom_save", file_format);
    add("version", draft.codec->version);
    add("order", order);
    if (time) add("time", time->time_since_epoch().count());
    add("summary", draft.label.summary);
    add("thumbnail", to_hex(draft.label.thumbnail));

    Json last = Json::object();
    last["data"] = draft.codec->to_json(draft.data.get());
    body.append(last.dump(2), 1) += '\n';
    return body.insert(0, "{\n  " + checksum_member(body));
} catch (const std::exception& error) {
    return fail("{}", detail::reason(error));
}

Result<Header> decode_header(std::string_view text, const DataLimits& limits) try {
    if (!has_its_checksum(text)) return fail("its checksum does not match: it was cut short or changed");
    const auto json = detail::parse_json<Json>(format("{}\"data\": 0}}", text.substr(0, text.find(data_key))),
                                               {.most_nesting = limits.nesting});
    if (!json) return fail(json.error());

    Header header{.order = json->value("order", std::uint64_t{0})};
    header.newer_format = json->at("greenroom_save") > file_format;
    if (header.newer_format) return header;
    header.version = json->at("version");
    if (header.version < 1) return fail("its version is {}", header.version);
    if (json->contains("time")) header.time.emplace(std::chrono::seconds(json->at("time").get<std::int64_t>()));
    header.label = {json->at("summary"), from_hex(json->at("thumbnail").get_ref<const std::string&>())};
    return header;
} catch (const Json::exception& error) {
    return fail("{}", detail::reason(error));
}

Result<> decode_data(std::string_view text, int version, const detail::SaveCodec& codec, void* data,
                     const DataLimits& limits) try {
    auto json = detail::parse_json<Json>(text, {.most_nesting = limits.nesting});
    if (!json) return fail(json.error());
    codec.from_json(json->at("data"), version, data);
    return {};
} catch (const std::exception& error) {
    return fail("data of version {}: {}", version, detail::reason(error));
}

} // namespace gr::save
