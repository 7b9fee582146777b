#include "document.hpp"
#include "scalars.hpp"

#include <simdjson.h>

namespace gr::tiled {

namespace ondemand = simdjson::ondemand;

struct Document::JsonParser {
    Document& document;
    ondemand::parser parser{simdjson::SIMDJSON_MAXSIZE_BYTES};
    ondemand::document json;
    /// Of the value that is being read.
    std::uint32_t offset = 0;

    void check(simdjson::error_code error) {
        const std::string_view text = trimmed(document.bytes_);
        switch (error) {
        case simdjson::SUCCESS: return;
        case simdjson::UTF8_ERROR:
            return refuse_line([](std::string_view line) { return !is_utf8(line); }, "it is not in UTF-8");
        case simdjson::UNCLOSED_STRING:
        case simdjson::UNESCAPED_CHARS:
            refuse_line(has_broken_string, "bad JSON: a string is cut short or holds a control character");
        case simdjson::INCOMPLETE_ARRAY_OR_OBJECT:
            document.refuse_at(text.size(), "the JSON is cut short, or there is more after its end");
        default: break;
        }
        if (const char* at = nullptr; json.is_alive() && json.current_location().get(at) == simdjson::SUCCESS) mark(at);
        document.refuse_at(offset, format("bad JSON: {}", error == simdjson::TAPE_ERROR
                                                              ? "a comma, quote or bracket is missing or out of place"
                                                              : "a value is malformed"));
    }

    static bool has_broken_string(std::string_view line) {
        bool open = false;
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (open && static_cast<unsigned char>(line[at]) < ' ') break;
            if (line[at] == '"') open = !open;
            if (line[at] == '\\') ++at;
        }
        return open;
    }

    /// The library finds some faults without telling where.
    [[noreturn]] void refuse_line(bool (*faulty)(std::string_view), std::string_view cause) const {
        const std::string_view text = document.bytes_;
        std::size_t start = 0;
        for (std::size_t end = text.find('\n'); end != text.npos && !faulty(text.substr(start, end - start));
             end = text.find('\n', start))
            start = end + 1;
        document.refuse_at(start, cause);
    }

    template <class T>
    T take(simdjson::simdjson_result<T> result) {
        check(result.error());
        return std::move(result).value_unsafe();
    }

    void mark(const char* at) { offset = static_cast<std::uint32_t>(at - document.bytes_.data()); }

    /// `custom` is true inside custom properties, where names mean nothing to the format.
    void add(std::string_view name, ondemand::value value, int depth, bool custom) {
        const std::string_view token = trimmed(value.raw_json_token());
        mark(std::to_address(token.begin()));
        const auto open = [&, start = offset](Value::Kind kind, std::string_view text = {}) {
            return document.open({name, text, start, 0, kind}, depth);
        };

        switch (take(value.type())) {
        case ondemand::json_type::object: {
            const std::size_t opened = open(Value::Kind::record);
            for (auto each : take(value.get_object())) {
                ondemand::field field = take(std::move(each));
                const std::string_view key = take(field.unescaped_key(false));
                add(key, field.value(), depth + 1, custom || key == "properties");
            }
            return document.close(opened);
        }
        case ondemand::json_type::array: {
            if (name == "data" && !custom) {
                const std::string_view numbers = trimmed(take(value.raw_json()));
                if (numbers.size() < 2 || !numbers.ends_with(']')) check(simdjson::TAPE_ERROR);
                open(Value::Kind::numbers, numbers.substr(1, numbers.size() - 2));
                return;
            }
            const std::size_t opened = open(Value::Kind::list);
            for (auto item : take(value.get_array())) add({}, take(item), depth + 1, custom);
            return document.close(opened);
        }
        case ondemand::json_type::string: open(Value::Kind::text, take(value.get_string())); return;
        case ondemand::json_type::number: take(value.get_double()); break;
        case ondemand::json_type::boolean: take(value.get_bool()); break;
        case ondemand::json_type::null:
            if (token != "null") check(simdjson::N_ATOM_ERROR);
            open(Value::Kind::null, token);
            return;
        default: document.refuse_at(offset, format("bad JSON: {} is where a value should be", quote(token)));
        }
        open(Value::Kind::literal, token);
    }
};

bool is_utf8(std::string_view text) { return simdjson::validate_utf8(text.data(), text.size()); }

void Document::parse_json() {
    bytes_.reserve(bytes_.size() + simdjson::SIMDJSON_PADDING);
    const std::string_view text = without_bom(bytes_);
    const auto parser = std::make_shared<JsonParser>(*this);
    parser_ = parser;

    const std::size_t deepest = 4 * static_cast<std::size_t>(limits_.most_levels) + 64;
    if (parser->parser.allocate(text.size(), deepest) != simdjson::SUCCESS) refuse_at(0, "it is too large to read");
    parser->check(parser->parser.iterate(text, text.size() + simdjson::SIMDJSON_PADDING).get(parser->json));
    values_.reserve(std::min(text.size() / 2, limits_.most_values)); // growing would double its peak
    parser->add({}, parser->take(parser->json.get_value()), 0, false);
    if (!parser->json.at_end()) parser->check(simdjson::INCOMPLETE_ARRAY_OR_OBJECT);
}

} // namespace gr::tiled
