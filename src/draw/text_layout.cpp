#include "text_layout.hpp"

#include <raqm.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <numeric>
#include <ranges>
#include <span>
#include <string>

namespace gr::detail {
namespace {

using CodePoints = std::span<const std::uint32_t>;

/// Text that is wrapped to its own measured width must stay on one line, whatever the rounding.
constexpr float wrap_slack = 1e-3F;

/// Bad bytes become U+FFFD, every kind of line ending '\n' and a tab a space. Other control characters are dropped.
std::vector<std::uint32_t> decode(std::string_view utf8) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(utf8.data());
    std::vector<std::uint32_t> points;
    points.reserve(utf8.size());
    for (std::size_t at = 0; at < utf8.size();) {
        UChar32 point = 0;
        U8_NEXT_OR_FFFD(bytes, at, utf8.size(), point); // NOLINT(bugprone-inc-dec-in-conditions): ICU's own macro
        const bool ends_line = point == '\n' || (point == '\r' && !utf8.substr(at).starts_with('\n')) ||
                               point == U'\u2028' || point == U'\u2029';
        if (ends_line)
            points.push_back('\n');
        else if (point == '\t')
            points.push_back(' ');
        else if (u_charType(point) != U_CONTROL_CHAR)
            points.push_back(point);
    }
    return points;
}

/// For each code point, and for the end, whether a line may start there.
std::vector<bool> break_opportunities(CodePoints text) {
    std::u16string units;
    for (const std::uint32_t point : text) {
        if (U_IS_BMP(point))
            units += static_cast<char16_t>(point);
        else
            units += {U16_LEAD(point), U16_TRAIL(point)};
    }
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<UBreakIterator, decltype(&ubrk_close)> breaks(
        ubrk_open(UBRK_LINE, "", units.data(), static_cast<int>(units.size()), &status), ubrk_close);
    require(U_SUCCESS(status) != 0, "ICU has no rules for breaking lines");

    std::vector<bool> allowed(text.size() + 1);
    std::size_t point = 0;
    for (int unit = 0, next = ubrk_next(breaks.get()); next != UBRK_DONE; next = ubrk_next(breaks.get())) {
        while (unit < next) unit += U16_LENGTH(text[point++]);
        allowed[point] = true;
    }
    return allowed;
}

bool is_space(std::uint32_t point) { return u_isWhitespace(static_cast<UChar32>(point)) != 0; }

class Composer {
public:
    Composer(Face& face, float wrap_width) : face_(&face), wrap_width_(wrap_width + wrap_slack) {}

    void add_paragraph(CodePoints text) {
        const auto glyphs = shape(text, RAQM_DIRECTION_DEFAULT);
        if (width_of(glyphs) <= wrap_width_) {
            add_line(glyphs);
            return;
        }
        // Each line is shaped again by itself, since right-to-left runs are ordered line by line.
        const raqm_direction_t direction = raqm_get_par_resolved_direction(raqm_.get());
        for (CodePoints line : wrap(text, glyphs)) {
            while (!line.empty() && is_space(line.back())) line = line.first(line.size() - 1);
            add_line(shape(line, direction));
        }
    }

    TextLayout take() { return std::move(layout_); }

private:
    using Glyphs = std::span<const raqm_glyph_t>;

    /// In visual order; valid until the next call.
    Glyphs shape(CodePoints text, raqm_direction_t direction) {
        raqm_t* const raqm = raqm_.get();
        raqm_clear_contents(raqm);
        const bool shaped = !text.empty() && raqm_set_text(raqm, text.data(), text.size()) &&
                            raqm_set_par_direction(raqm, direction) &&
                            raqm_set_freetype_face(raqm, face_->for_shaping()) &&
                            raqm_set_freetype_load_flags(raqm, FT_LOAD_NO_HINTING) && raqm_layout(raqm);
        std::size_t count = 0;
        const raqm_glyph_t* const first = shaped ? raqm_get_glyphs(raqm, &count) : nullptr;
        return {first, count};
    }

    [[nodiscard]] float ems(std::int64_t units) const { return static_cast<float>(units) / face_->units_per_em(); }

    [[nodiscard]] float width_of(Glyphs glyphs) const {
        return ems(std::ranges::fold_left(glyphs | std::views::transform(&raqm_glyph_t::x_advance), std::int64_t{0},
                                          std::plus()));
    }

    /// Fills each line in turn. A word that is wider than a whole line is cut between its clusters.
    [[nodiscard]] std::vector<CodePoints> wrap(CodePoints text, Glyphs glyphs) const {
        std::vector<std::int64_t> pen(text.size() + 1);
        for (const raqm_glyph_t& glyph : glyphs) pen[glyph.cluster + 1] += glyph.x_advance;
        std::partial_sum(pen.begin(), pen.end(), pen.begin());
        const std::vector<bool> may_break = break_opportunities(text);

        std::vector<CodePoints> lines;
        std::size_t start = 0;
        std::size_t word = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (may_break[at]) word = at;
            if (is_space(text[at]) || pen[at + 1] == pen[at]) continue;
            while (at > start && ems(pen[at + 1] - pen[start]) > wrap_width_) {
                const std::size_t end = word > start ? word : at;
                lines.push_back(text.subspan(start, end - start));
                start = end;
            }
        }
        lines.push_back(text.subspan(start));
        return lines;
    }

    void add_line(Glyphs glyphs) {
        const float width = width_of(glyphs);
        const float baseline = layout_.size.y + face_->ascent();
        std::int64_t pen = 0;
        for (const raqm_glyph_t& glyph : glyphs) {
            layout_.glyphs.push_back({glyph.index, {ems(pen + glyph.x_offset), baseline - ems(glyph.y_offset)}, width});
            pen += glyph.x_advance;
        }
        layout_.size = {std::max(layout_.size.x, width), layout_.size.y + face_->line_height()};
    }

    Face* face_;
    float wrap_width_;
    std::unique_ptr<raqm_t, decltype(&raqm_destroy)> raqm_{raqm_create(), raqm_destroy};
    TextLayout layout_;
};

} // namespace

TextLayout lay_out(Face& face, std::string_view utf8, float wrap_width) {
    const std::vector<std::uint32_t> text = decode(utf8);
    Composer composer(face, wrap_width);
    if (text.empty()) composer.add_paragraph({});
    for (const auto paragraph : std::views::split(text, std::uint32_t{'\n'})) composer.add_paragraph(paragraph);
    return composer.take();
}

} // namespace gr::detail
