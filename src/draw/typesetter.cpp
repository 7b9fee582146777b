#include "boundaries.hpp"
#include "glyph_run.hpp"
#include "layout_cache.hpp"

#include <greenroom/draw/typesetter.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace gr {
namespace {

using detail::Inset;

bool is_size(float value) { return value > 0 && std::isfinite(value); }

} // namespace

struct Typesetter::State {
    detail::LayoutCache layouts;
    detail::GlyphRun run;
    std::map<std::string, Image, std::less<>> icons;
    /// For an icon or a button that is unknown, whose name shows on it.
    Keycap blank;
    /// Of the text that was found last.
    std::vector<Inset> insets;
    std::vector<detail::Gap> gaps;

    [[nodiscard]] const Image* icon(std::string_view name) const {
        const auto found = icons.find(name);
        return found != icons.end() && !found->second.empty() ? &found->second : nullptr;
    }

    Inset inset_for(const TextSpan& span, const TextStyle& style, const Typesetter& owner) {
        const bool is_button = span.kind == TextSpan::Kind::button;
        const Keycap& keycap = is_button && owner.keycap_for ? owner.keycap_for(span.name) : blank;
        if (const Image* const image = icon(is_button ? keycap.icon : span.name)) return {.image = image};
        if (keycap.symbol != Keycap::Symbol::none) return {.keycap = &keycap};
        const std::string_view label = keycap.label.empty() ? span.name : keycap.label;
        // A bitmap font cannot be made a little smaller.
        const TextStyle lettering{.bold = true, .font = style.font.native_size() ? Font() : style.font};
        return {.keycap = &keycap, .label = label, .set_label = &layouts.find(label, lettering)};
    }

    detail::SetText& find(TextView text, const TextStyle& style, const Typesetter& owner) {
        layouts.tidy();
        insets.clear();
        gaps.clear();
        for (const TextSpan& span : text.spans) {
            const bool in_order = span.begin < text.words.size() && (gaps.empty() || gaps.back().offset < span.begin);
            if (span.kind == TextSpan::Kind::color || !in_order) continue;
            insets.push_back(inset_for(span, style, owner));
            gaps.emplace_back(static_cast<std::uint32_t>(span.begin), insets.back().advance());
        }
        return layouts.find(text.words, style, gaps);
    }
};

Typesetter::Typesetter() : state_(std::make_unique<State>()) {}
Typesetter::~Typesetter() = default;

void Typesetter::add_fallback(const Font& font, const Font& bold) { state_->layouts.add_fallback(font, bold); }

void Typesetter::set_spare_font(Path file) { state_->layouts.set_spare_font(std::move(file)); }

void Typesetter::add_icon(std::string name, Image image) { state_->icons[std::move(name)] = std::move(image); }

Vec2 Typesetter::measure(TextView text, const TextStyle& style) {
    return is_size(style.size) ? state_->find(text, style, *this).layout.size * style.size : Vec2{};
}

std::span<const Typesetter::Line> Typesetter::lines(TextView text, const TextStyle& style) {
    return state_->find(text, style, *this).lines(text.words);
}

std::span<const Typesetter::Glyph> Typesetter::set(TextView text, const TextStyle& style, float scale) {
    const float em = style.size * scale;
    if (!is_size(style.size) || !is_size(em) || em < 1) return {};
    detail::SetText& set = state_->find(text, style, *this);
    return state_->run.make(set, text, state_->insets, style, scale);
}

float Typesetter::caret_x(std::string_view text, const TextStyle& style, std::size_t offset) {
    if (!is_size(style.size)) return 0;
    const auto carets = state_->find(text, style, *this).carets(text);
    return std::prev(std::ranges::upper_bound(carets, offset, {}, &detail::Caret::offset))->x * style.size;
}

std::size_t Typesetter::offset_at(std::string_view text, const TextStyle& style, float x) {
    if (!is_size(style.size)) return 0;
    const float held = std::min(std::max(x, 0.0F), measure(text, style).x);
    const auto distance = [&](const detail::Caret& caret) { return std::abs(caret.x * style.size - held); };
    return std::ranges::min(state_->find(text, style, *this).carets(text), {}, distance).offset;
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
