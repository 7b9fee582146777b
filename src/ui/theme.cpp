#include "markup.hpp"

#include <greenroom/core/text.hpp>
#include <greenroom/save/detail/parse_json.hpp>
#include <greenroom/ui/theme.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <variant>

namespace gr::ui {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_bytes = std::size_t{1} << 20;
constexpr float longest = 1000;

/// A length that cannot be 0.
struct Size {
    float* value;
};

/// Reads values into their places. Its errors start with the place in the file.
class Reader {
public:
    Reader(Assets& assets, Path folder) : assets_(&assets), folder_(std::move(folder)) {}

    Result<> read(const Json& json, Theme* to) {
        return members(json, {{"backdrop", &to->backdrop},
                              {"dim", &to->dim},
                              {"panel", &to->panel},
                              {"border", &to->border},
                              {"control", &to->control},
                              {"accent", &to->accent},
                              {"text", &to->text},
                              {"faint_text", &to->faint_text},
                              {"text_on_accent", &to->text_on_accent},
                              {"warning", &to->warning},
                              {"font", &to->font},
                              {"text_size", Size{&to->text_size}},
                              {"heading_size", Size{&to->heading_size}},
                              {"corner_radius", &to->corner_radius},
                              {"gap", &to->gap},
                              {"padding", &to->padding},
                              {"control_size", &to->control_size},
                              {"panel_picture", &to->panel_picture},
                              {"button_pictures", &to->button_pictures},
                              {"focus_sound", &to->focus_sound},
                              {"click_sound", &to->click_sound}});
    }

private:
    using Target = std::variant<Color*, Font*, Size, float*, Vec2*, NineSlice*, NineSlice::Border*, ImageRef*,
                                ButtonPictures*, Path*>;
    using Member = std::pair<std::string_view, Target>;

    static std::unexpected<Error> expected(std::string_view what, const Json& json) {
        return fail("expected {}, not {}", what,
                    json.is_structured() ? gr::format("this {}", json.type_name()) : json.dump());
    }

    Result<> members(const Json& json, std::initializer_list<Member> known) {
        if (!json.is_object()) return expected("an object", json);
        for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) {
            const Member* const member = std::ranges::find(known, name, &Member::first);
            if (member == known.end()) {
                return fail("\"{}\": no such name; there are {}", name, listed(known, &Member::first));
            }
            const Result<> done = std::visit([&](auto to) { return read(value, to); }, member->second);
            if (!done) return fail("\"{}\": {}", name, done.error().message);
        }
        return {};
    }

    static Result<> read(const Json& json, Color* to) {
        const auto color = detail::hex_color(json.is_string() ? json.get<std::string>() : "");
        if (!color) return expected(R"(a colour, "#rrggbb" or "#rrggbbaa")", json);
        *to = *color;
        return {};
    }

    static Result<> read(const Json& json, float* to, float least = 0) {
        if (!json.is_number() || json.get<double>() < least || json.get<double>() > longest)
            return expected(gr::format("a number from {} to {}", least, longest), json);
        *to = json.get<float>();
        return {};
    }

    static Result<> read(const Json& json, Size to) { return read(json, to.value, 1); }

    static Result<> read(const Json& json, Vec2* to) {
        if (!json.is_array() || json.size() != 2) return expected("[width, height]", json);
        return read(json[0], &to->x, 1).and_then([&] { return read(json[1], &to->y, 1); });
    }

    static Result<> read(const Json& json, NineSlice::Border* to) {
        if (json.is_array() && json.size() != 4) return expected("one number or [left, top, right, bottom]", json);
        std::size_t index = 0;
        for (int* const side : {&to->left, &to->top, &to->right, &to->bottom}) {
            const Json& value = json.is_array() ? json[index++] : json;
            float width = 0;
            if (Result<> done = read(value, &width); !done) return done;
            if (width != snap(width)) return expected("whole pixels", value);
            *side = static_cast<int>(width);
        }
        return {};
    }

    Result<> read(const Json& json, Path* to) const {
        if (!json.is_string()) return expected("the name of a file", json);
        *to = folder_ / to_path(json.get<std::string>());
        std::error_code error;
        if (!is_regular_file(*to, error)) return fail("{}: no such file", to_utf8(*to));
        return {};
    }

    template <class T>
    Result<Asset<T>> load(const Json& json) {
        Path file;
        return read(json, &file).and_then([&] { return assets_->load<T>(file); });
    }

    Result<> read(const Json& json, Font* to) {
        return load<Font>(json).transform([&](const Asset<Font>& font) { *to = *font; });
    }

    Result<> read(const Json& json, ImageRef* to) {
        return load<Image>(json).transform([&](const Asset<Image>& image) { *to = image; });
    }

    Result<> read(const Json& json, NineSlice* to) {
        if (Result<> done = members(json, {{"image", &to->image}, {"border", &to->border}}); !done) return done;
        if (!*to) return fail("\"image\" is missing");
        const Vec2i size(to->image->size());
        if (to->border.left + to->border.right >= size.x || to->border.top + to->border.bottom >= size.y)
            return fail("\"border\": it leaves no middle in an image of {}x{}", size.x, size.y);
        return {};
    }

    Result<> read(const Json& json, ButtonPictures* to) {
        Result<> done = members(
            json,
            {{"normal", &to->normal}, {"hover", &to->hover}, {"pressed", &to->pressed}, {"disabled", &to->disabled}});
        if (done && !to->normal) return fail("\"normal\" is missing");
        return done;
    }

    Assets* assets_;
    Path folder_;
};

} // namespace

Result<Theme> Theme::load(Assets& assets, const Path& file) {
    const Result<std::string> text = read_file(file, most_bytes);
    if (!text) return fail(text.error());
    Theme theme;
    const Result<> done = detail::parse_json<Json>(*text, {.comments = true}).and_then([&](const Json& json) {
        return Reader(assets, file.parent_path()).read(json, &theme);
    });
    if (!done) return fail("{}: {}", to_utf8(file), done.error().message);
    return theme;
}

} // namespace gr::ui
