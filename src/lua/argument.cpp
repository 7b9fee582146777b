#include "call.hpp"
#include "copying.hpp"

#include <greenroom/core/overloaded.hpp>

namespace gr::lua::detail {
namespace {

std::string description_of(const Data& data) {
    return std::visit(Overloaded{[](std::monostate) -> std::string { return "nil"; },
                                 [](const std::string& text) { return gr::format("\"{:.40}\"", text); },
                                 [](const Data::Table&) -> std::string { return "a table"; },
                                 [](auto plain) { return gr::format("{}", plain); }},
                      data.value);
}

[[noreturn]] void refuse(std::string_view name, std::string_view wanted, std::string_view given) {
    throw std::runtime_error(gr::format("{} must be {}, not {}", name, wanted, given));
}

} // namespace

void refuse_argument(std::size_t index, std::string_view wanted, const Data& given) {
    refuse(gr::format("argument {}", index + 1),
           gr::format("{} {}", wanted.starts_with("integer") ? "an" : "a", wanted), description_of(given));
}

Path among_assets(std::string_view file) {
    const Path path = to_path(file).lexically_normal();
    if (path.empty() || path.has_root_path() || *path.begin() == "..")
        throw std::runtime_error(gr::format("\"{}\" is not a path inside the folder of assets", file));
    return path;
}

std::string Argument::name() const { return field_ != nullptr ? field_ : gr::format("argument {}", index_); }

void Argument::refuse(std::string_view wanted) const {
    const bool plain = lua_type(lua_, index_) < LUA_TTABLE;
    detail::refuse(name(), wanted, plain ? description_of(data()) : gr::format("a {}", luaL_typename(lua_, index_)));
}

Argument Argument::operator[](const char* field) const {
    if (!*this) return *this;
    if (!is_table()) refuse("a table");
    lua_pushstring(lua_, field);
    lua_rawget(lua_, index_);
    return {lua_, lua_gettop(lua_), field};
}

int Argument::integer(int least, int most) const {
    int is_whole = 0;
    const lua_Integer number = lua_tointegerx(lua_, index_, &is_whole);
    if (is_whole == 0 || number < least || number > most) refuse(gr::format("an integer from {} to {}", least, most));
    return static_cast<int>(number);
}

Seconds Argument::duration(double fallback) const {
    const Seconds time(*this ? lua_tonumber(lua_, index_) : fallback);
    if ((*this && lua_isnumber(lua_, index_) == 0) || !is_duration(time)) refuse("a number of seconds");
    return time;
}

std::string_view Argument::text() const {
    constexpr std::size_t longest = std::size_t{1} << 16;
    std::size_t size = 0;
    const char* const bytes = lua_tolstring(lua_, index_, &size);
    if (bytes == nullptr) refuse("a string");
    if (size > longest) refuse(gr::format("at most {} bytes long", longest));
    Meter::of(lua_).spend(lua_, static_cast<std::int64_t>(size) * quick_cost);
    return {bytes, size};
}

std::vector<Text> Argument::options() const {
    const std::string wanted = gr::format("a list of 1 to {} strings", most_of_each);
    const Data::Table list = data().as<Data::Table>().value_or(Data::Table());
    if (list.empty() || list.size() > most_of_each) refuse(wanted);
    std::vector<Text> texts;
    for (const auto& [key, value] : list) {
        const std::optional<std::string> text = value.as<std::string>();
        if (!text) refuse(wanted);
        texts.emplace_back(*text);
    }
    return texts;
}

Path Argument::file() const { return among_assets(text()); }

Color Argument::color(std::optional<Color> fallback) const {
    return fallback && !*this ? *fallback : rgb(integer(0, 0xffffff));
}

Data Argument::data() const {
    Result<Data> data = copy_data(lua_, index_);
    if (!data) throw std::runtime_error(gr::format("{}: {}", name(), data.error().message));
    if (const std::optional<Error>& stopped = Meter::of(lua_).error()) throw std::runtime_error(stopped->message);
    return std::move(*data);
}

Ref Argument::function() const {
    if (!lua_isfunction(lua_, index_)) refuse("a function");
    return {lua_, index_};
}

Ref Argument::table() const {
    if (!is_table()) refuse("a table");
    return {lua_, index_};
}

} // namespace gr::lua::detail
