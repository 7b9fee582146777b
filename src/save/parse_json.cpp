#include <greenroom/core/text.hpp>
#include <greenroom/save/detail/parse_json.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace gr::detail {
namespace {

/// Reads a text without keeping any of it, so that nothing is built from one that is broken or too deep.
class Checker final : public nlohmann::json_sax<nlohmann::json> {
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
        const bool after_comma = trimmed(before).ends_with(',');
        if (after_comma && (cause.starts_with("unexpected '}'") || cause.starts_with("unexpected ']'")))
            cause = "there is a comma before the closing bracket";
        problem = gr::format("line {}: {}", std::ranges::count(before, '\n') + 1, cause);
        return false;
    }

    std::string problem;

private:
    bool nest(int step) {
        nesting_ += step;
        if (nesting_ > most_nesting_) problem = gr::format("it is nested over the limit of {} levels", most_nesting_);
        return problem.empty();
    }

    std::string_view text_;
    int most_nesting_;
    int nesting_ = 0;
};

} // namespace

Result<> check_json(std::string_view text, JsonRules rules) {
    // The library would take a zero byte for the end.
    if (text.contains('\0')) return fail("it is not text in UTF-8");
    Checker checker(text, rules.most_nesting);
    if (!nlohmann::json::sax_parse(text, &checker, nlohmann::json::input_format_t::json, true, rules.comments))
        return fail(Error{checker.problem});
    return {};
}

std::string_view reason(const std::exception& error) {
    const std::string_view message = error.what();
    return message.starts_with("[json.") ? message.substr(message.find("] ") + 2) : message;
}

} // namespace gr::detail
