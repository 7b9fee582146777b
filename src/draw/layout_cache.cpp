#include "layout_cache.hpp"

#include <greenroom/assets/assets.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

namespace gr::detail {
namespace {

/// Layouts are dropped once this many bytes of others have been used since they were.
constexpr std::size_t most_layout_bytes = std::size_t{4} << 20;
/// Roughly what an entry costs, however little it holds.
constexpr std::size_t entry_overhead = 128;
constexpr float unwrapped = std::numeric_limits<float>::infinity();

/// In ems.
float wrap_of(const TextStyle& style) { return style.wrap_width > 0 ? style.wrap_width / style.size : unwrapped; }

/// What follows the words and the gaps in a key. It has no padding.
struct KeyEnd {
    const FontData* font;
    float wrap;
    std::uint32_t gaps_and_bold;
};

void append_bytes(std::string& key, const auto& value) {
    key.append(reinterpret_cast<const char*>(&value), sizeof(value));
}

bool is_missing(const TextLayout::Glyph& glyph) { return glyph.index == 0 && glyph.face != TextLayout::gap; }

/// Tries each digit beside every printable ASCII character.
std::optional<Digits> interchangeable_digits(Composer& composer, const Face& face) {
    Digits glyphs{};
    TextLayout zeros;
    for (char digit = '0'; digit <= '9'; ++digit) {
        std::string probe(1, digit);
        for (char neighbour = ' '; neighbour <= '~'; ++neighbour) probe += {neighbour, digit};
        TextLayout layout;
        composer.lay_out(layout, {&face, 1}, probe, unwrapped);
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

void LayoutCache::add_fallback(const Font& font, const Font& bold) {
    fallbacks_.emplace_back(font, bold);
    forget();
}

void LayoutCache::set_spare_font(Path file) {
    spare_file_ = std::move(file);
    spare_ = {};
    forget();
}

void LayoutCache::forget() {
    recent_.clear();
    older_.clear();
}

void LayoutCache::tidy() {
    if (recent_bytes_ <= most_layout_bytes) return;
    std::swap(recent_, older_);
    recent_.clear();
    recent_bytes_ = 0;
}

std::shared_ptr<OpenFont> LayoutCache::open(const TextStyle& style) {
    const std::pair<const void*, bool> identity{style.font.data(), style.bold};
    if (auto font = fonts_[identity].lock()) return font;
    std::erase_if(fonts_, [](const auto& entry) { return entry.second.expired(); });

    auto font = std::make_shared<OpenFont>(++fonts_opened_);
    const auto add = [&](const Font& next) { font->faces.push_back(Face::open(next, style.bold).value()); };
    if (style.font.data() != nullptr) add(style.font);
    add({});
    for (const auto& [regular, bold] : fallbacks_) add(style.bold && bold.data() != nullptr ? bold : regular);
    font->digits = interchangeable_digits(composer_, font->faces.front());
    fonts_[identity] = font;
    return font;
}

bool LayoutCache::add_spare(OpenFont& font) {
    if (!spare_file_.empty()) {
        Assets assets;
        spare_ = Font::load(assets, std::exchange(spare_file_, {})).value_or(Font());
    }
    if (spare_.data() == nullptr || std::exchange(font.has_spare, true)) return false;
    font.faces.push_back(Face::open(spare_, false).value());
    return true;
}

SetText& LayoutCache::find_key(std::size_t text_size, const TextStyle& style, std::span<const Gap> gaps) {
    const std::size_t hash = std::hash<std::string>()(key_);
    if (LayoutTable::Entry* const found = recent_.find(key_, hash)) return found->set;

    LayoutTable::Entry& entry = recent_.add(hash);
    SetText& set = entry.set;
    if (LayoutTable::Entry* const old = older_.find(key_, hash)) {
        std::swap(entry, *old);
    } else {
        entry.key = key_;
        const auto text = std::string_view(key_).substr(0, text_size);
        set.font = open(style);
        do {
            composer_.lay_out(set.layout, set.font->faces, text, wrap_of(style), gaps);
        } while (std::ranges::any_of(set.layout.glyphs, is_missing) && add_spare(*set.font));
        set.digits = digits_that_fit(set, text);
    }
    recent_bytes_ += entry_overhead + key_.size() + set.layout.glyphs.capacity() * sizeof(TextLayout::Glyph);
    return set;
}

SetText& LayoutCache::find(std::string_view text, const TextStyle& style, std::span<const Gap> gaps) {
    // Scores and timers change on every frame, so texts that differ only in their digits share a layout if they can.
    key_ = text;
    std::ranges::replace_if(key_, is_digit, '0');
    for (const Gap& gap : gaps) append_bytes(key_, gap);
    append_bytes(key_, KeyEnd{style.font.data(), wrap_of(style),
                              static_cast<std::uint32_t>(gaps.size() * 2 + static_cast<std::size_t>(style.bold))});
    SetText& zeros = find_key(text.size(), style, gaps);
    if (zeros.digits != nullptr || key_.starts_with(text)) return zeros;
    std::ranges::copy(text, key_.begin());
    return find_key(text.size(), style, gaps);
}

} // namespace gr::detail
