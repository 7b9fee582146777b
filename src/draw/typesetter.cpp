#include "boundaries.hpp"
#include "caret.hpp"
#include "face.hpp"
#include "text_layout.hpp"

#include <greenroom/draw/atlas.hpp>
#include <greenroom/draw/typesetter.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace gr {
namespace {

/// Sizes and positions along a line are rounded to this many steps a pixel.
constexpr float steps_a_pixel = 4;
/// Larger text is stretched.
constexpr float most_pixels_per_em = 512;
/// The glyphs are all dropped when they pass this, and made again as they are needed.
constexpr std::size_t most_texels = std::size_t{8} << 20;
/// Layouts are dropped once this many bytes of others have been used since they were.
constexpr std::size_t most_layout_bytes = std::size_t{4} << 20;
/// Roughly what any entry of a cache costs, however little it holds.
constexpr std::size_t entry_overhead = 128;
constexpr float unwrapped = std::numeric_limits<float>::infinity();

struct Sprite {
    Image image;
    Vec2 bearing;
};

/// The glyphs of 0 to 9.
using Digits = std::array<unsigned, 10>;

/// A style's font and then its fallbacks, with the glyphs drawn from them.
struct OpenFont {
    std::vector<detail::Face> faces;
    std::unordered_map<std::uint64_t, Sprite> sprites;
    /// Only if any of them can take the place of another with nothing moving.
    std::optional<Digits> digits;
};

struct SetText {
    std::shared_ptr<OpenFont> font;
    detail::TextLayout layout;
    /// The font's, if the text has a 0 for each digit and its layout serves whatever digits stand there.
    const Digits* digits = nullptr;
    /// Empty until they are asked for.
    std::vector<detail::Caret> carets;
};

struct Fallback {
    Font regular;
    Font bold;
};

bool is_size(float value) { return value > 0 && std::isfinite(value); }
bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

void append_bytes(std::string& key, const auto& value) {
    key.append(reinterpret_cast<const char*>(&value), sizeof(value));
}

/// Tries each digit beside every printable ASCII character.
std::optional<Digits> interchangeable_digits(detail::Composer& composer, const detail::Face& face) {
    Digits glyphs{};
    detail::TextLayout zeros;
    for (char digit = '0'; digit <= '9'; ++digit) {
        std::string probe(1, digit);
        for (char neighbour = ' '; neighbour <= '~'; ++neighbour) probe += {neighbour, digit};
        detail::TextLayout layout = composer.lay_out({&face, 1}, probe, unwrapped);
        const unsigned plain = glyphs[digit - '0'] = face.glyph_for(digit);
        for (auto& glyph : layout.glyphs) {
            if (glyph.offset % 2 == 0 && std::exchange(glyph.index, 0) != plain) return std::nullopt;
        }
        if (digit == '0') zeros = layout;
        if (plain == 0 || layout.glyphs != zeros.glyphs) return std::nullopt;
    }
    return glyphs;
}

/// Each digit must be a 0 that became the font's plain glyph and nothing more, as one under an accent does not.
const Digits* digits_that_fit(const SetText& set, std::string_view text) {
    const std::optional<Digits>& digits = set.font->digits;
    if (!digits) return nullptr;
    auto unmatched = std::ranges::count_if(text, is_digit);
    for (const auto& glyph : set.layout.glyphs) {
        if (text[glyph.offset] != '0') continue;
        if (glyph.face != 0 || glyph.index != digits->front()) return nullptr;
        --unmatched;
    }
    return unmatched == 0 ? &*digits : nullptr;
}

} // namespace

struct Typesetter::State {
    detail::Composer composer;
    std::vector<Fallback> fallbacks;
    std::map<std::pair<const void*, bool>, std::weak_ptr<OpenFont>> fonts;
    std::unordered_map<std::string, SetText> recent;
    std::unordered_map<std::string, SetText> older;
    std::size_t recent_bytes = 0;
    std::optional<Atlas> atlas{std::in_place};
    std::size_t texels = 0;
    /// These two are members only to keep their memory.
    std::string key;
    std::vector<Glyph> glyphs;

    std::shared_ptr<OpenFont> open(const TextStyle& style) {
        std::erase_if(fonts, [](const auto& entry) { return entry.second.expired(); });
        auto& entry = fonts[{style.font.data(), style.bold}];
        if (auto font = entry.lock()) return font;

        auto font = std::make_shared<OpenFont>();
        const auto add = [&](const Font& next) { font->faces.push_back(detail::Face::open(next, style.bold).value()); };
        if (style.font.data()) add(style.font);
        add({});
        for (const auto& [regular, bold] : fallbacks) add(style.bold && bold.data() ? bold : regular);
        font->digits = interchangeable_digits(composer, font->faces.front());
        entry = font;
        return font;
    }

    /// The entry for `key`, whose first bytes are the text.
    SetText& find_key(std::size_t text_size, const TextStyle& style, float wrap) {
        if (const auto found = recent.find(key); found != recent.end()) return found->second;

        auto node = older.extract(key);
        const auto font = node ? node.mapped().font : open(style);
        if (recent_bytes > most_layout_bytes) {
            std::swap(recent, older);
            recent.clear();
            recent_bytes = 0;
        }
        const bool is_new = node.empty();
        SetText& set = (is_new ? recent.try_emplace(key).first : recent.insert(std::move(node)).position)->second;
        if (is_new) {
            const auto text = std::string_view(key).substr(0, text_size);
            set = {.font = font, .layout = composer.lay_out(font->faces, text, wrap)};
            set.digits = digits_that_fit(set, text);
        }
        recent_bytes += entry_overhead + key.size() + std::span(set.layout.glyphs).size_bytes();
        return set;
    }

    /// Scores and timers change on every frame, so texts that differ only in their digits share a layout if they can.
    SetText& find(std::string_view text, const TextStyle& style) {
        const float wrap = style.wrap_width > 0 ? style.wrap_width / style.size : unwrapped;
        key = text;
        std::ranges::replace_if(key, is_digit, '0');
        append_bytes(key, wrap);
        append_bytes(key, reinterpret_cast<std::uintptr_t>(style.font.data()));
        append_bytes(key, style.bold);
        if (SetText& zeros = find_key(text.size(), style, wrap); zeros.digits != nullptr) return zeros;
        std::ranges::copy(text, key.begin());
        return find_key(text.size(), style, wrap);
    }

    /// Never empty.
    std::span<const detail::Caret> carets(std::string_view text, const TextStyle& style) {
        SetText& set = find(text, style);
        if (set.carets.empty()) set.carets = detail::carets_of(set.layout, text);
        return set.carets;
    }

    void limit_sprites() {
        if (texels <= most_texels) return;
        for (const auto& [identity, held] : fonts) {
            if (const auto font = held.lock()) font->sprites.clear();
        }
        atlas.emplace();
        texels = 0;
    }

    const Sprite& sprite(OpenFont& font, std::size_t face, unsigned glyph, float pixels_per_em, float shift) {
        const auto steps = [](float pixels) { return static_cast<std::uint64_t>(pixels * steps_a_pixel); };
        const auto [entry, is_new] = font.sprites.try_emplace(std::uint64_t{face} << 48 | std::uint64_t{glyph} << 24 |
                                                              steps(pixels_per_em) << 8 | steps(shift));
        if (is_new) {
            auto [bitmap, bearing] = font.faces[face].rasterise(glyph, pixels_per_em, shift);
            texels += entry_overhead / sizeof(Color) + bitmap.pixels.size();
            entry->second = {atlas->add(bitmap), Vec2(bearing)};
        }
        return entry->second;
    }
};

Typesetter::Typesetter() : state_(std::make_unique<State>()) {}
Typesetter::~Typesetter() = default;

void Typesetter::add_fallback(const Font& font, const Font& bold) {
    state_->fallbacks.emplace_back(font, bold);
    state_->recent.clear();
    state_->older.clear();
}

Vec2 Typesetter::measure(TextView view, const TextStyle& style) {
    const std::string_view text = view.words;
    return is_size(style.size) ? state_->find(text, style).layout.size * style.size : Vec2{};
}

std::span<const Typesetter::Glyph> Typesetter::set(TextView view, const TextStyle& style, float scale) {
    const std::string_view text = view.words;
    const float em = style.size * scale;
    if (!is_size(style.size) || !is_size(em) || em < 1) return {};
    const auto to_step = [](float pixels) { return snap(pixels * steps_a_pixel) / steps_a_pixel; };
    const float raster_em = to_step(std::min(em, most_pixels_per_em));
    const float stretch = std::max(1.0F, em / most_pixels_per_em);

    state_->limit_sprites();
    state_->glyphs.clear();
    const SetText& set = state_->find(text, style);
    for (const detail::TextLayout::Glyph& glyph : set.layout.glyphs) {
        const char byte = text[glyph.offset];
        const unsigned index = set.digits != nullptr && is_digit(byte) ? (*set.digits)[byte - '0'] : glyph.index;
        const Vec2 at = (glyph.pen - Vec2{glyph.line_width, set.layout.size.y} * style.origin) * em;
        const float x = to_step(at.x);
        if (!std::isfinite(x)) continue;
        const auto& [image, bearing] =
            state_->sprite(*set.font, glyph.face, index, raster_em, stretch > 1 ? 0 : x - std::floor(x));
        if (image.empty()) continue;
        const Vec2 offset = Vec2{std::floor(x), snap(at.y)} + snap(bearing * stretch);
        state_->glyphs.push_back({&image, offset, image.size() * stretch, style.color});
    }
    return state_->glyphs;
}

float Typesetter::caret_x(std::string_view text, const TextStyle& style, std::size_t offset) {
    if (!is_size(style.size)) return 0;
    const auto carets = state_->carets(text, style);
    return std::prev(std::ranges::upper_bound(carets, offset, {}, &detail::Caret::offset))->x * style.size;
}

std::size_t Typesetter::offset_at(std::string_view text, const TextStyle& style, float x) {
    if (!is_size(style.size)) return 0;
    const float held = std::min(std::max(x, 0.0F), measure(text, style).x);
    const auto distance = [&](const detail::Caret& caret) { return std::abs(caret.x * style.size - held); };
    return std::ranges::min(state_->carets(text, style), {}, distance).offset;
}

std::size_t Typesetter::previous_grapheme(std::string_view text, std::size_t offset) {
    const auto boundaries = detail::Boundaries::graphemes().in(text);
    const auto next = std::ranges::lower_bound(boundaries, std::min(offset, text.size()));
    return next == boundaries.begin() ? 0 : *std::prev(next);
}

std::size_t Typesetter::next_grapheme(std::string_view text, std::size_t offset) {
    const auto boundaries = detail::Boundaries::graphemes().in(text);
    const auto next = std::ranges::upper_bound(boundaries, offset);
    return next == boundaries.end() ? text.size() : *next;
}

} // namespace gr
