#include "json.hpp"

#include <algorithm>

namespace gr {
namespace save {
namespace {

/// Reads a text without keeping any of it, so that nothing is built from one that is broken or too deep.
class Checker final : public nlohmann::json_sax<Json> {
public:
    Checker(std::string_view text, int most_nesting) : text_(text), most_nesting_(most_nesting) {}

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool key(string_t&) override { return true; }
    bool start_object(std::size_t) override { return nest(+1); }
    bool start_array(std::size_t) override { return nest(+1); }
    bool end_object() override { return nest(-1); }
    bool end_array() override { return nest(-1); }

    bool parse_error(std::size_t bytes_read, const std::string&, const nlohmann::detail::exception& error) override {
        const std::string_view before = text_.substr(0, bytes_read - 1);
        std::string_view cause = reason(error);
        if (const auto dash = cause.find(" - "); dash != std::string_view::npos) cause.remove_prefix(dash + 3);
        cause = cause.substr(0, cause.find("; last read"));
        const bool after_comma = before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with(',');
        if (after_comma && (cause.starts_with("unexpected '}'") || cause.starts_with("unexpected ']'")))
            cause = "there is a comma before the closing bracket";
        problem = format("line {}: {}", std::ranges::count(before, '\n') + 1, cause);
        return false;
    }

    std::string problem;

private:
    bool nest(int step) {
        nesting_ += step;
        if (nesting_ > most_nesting_) problem = format("it is nested over the limit of {} levels", most_nesting_);
        return problem.empty();
    }

    std::string_view text_;
    int most_nesting_;
    int nesting_ = 0;
};

} // namespace

Result<Json> parse_json(std::string_view text, int most_nesting, Comments comments) {
    // The library would take a zero byte for the end.
    if (text.contains('\0')) return fail("it is not text in UTF-8");
    const bool skip_comments = comments == Comments::allowed;
    Checker checker(text, most_nesting);
    if (!Json::sax_parse(text, &checker, Json::input_format_t::json, true, skip_comments))
        return fail(Error{checker.problem});
    return Json::parse(text, nullptr, true, skip_comments);
}

std::string to_text(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string describe(const Json& value) {
    constexpr std::size_t most_bytes = 60;
    if (std::string text = to_text(value); text.size() <= most_bytes) return text;
    return format("a long {}", value.is_array() ? "list" : value.is_object() ? "group" : "text");
}

std::string_view reason(const std::exception& error) {
    const std::string_view message = error.what();
    return message.starts_with("[json.") ? message.substr(message.find("] ") + 2) : message;
}

} // namespace save

namespace detail {

std::string_view next_member(std::string_view& names) {
    names.remove_prefix(names.find_first_not_of(", "));
    const std::string_view name = names.substr(0, names.find_first_of(", "));
    names.remove_prefix(name.size());
    return name;
}

void rethrow_within(std::string_view member) try { throw; } catch (const std::exception& error) {
    throw std::runtime_error(gr::format("{}: {}", member, save::reason(error)));
}

void throw_misfit(const Json& value, std::string_view wanted) {
    throw std::runtime_error(gr::format("{} is not {}", save::describe(value), wanted));
}

} // namespace detail
} // namespace gr
