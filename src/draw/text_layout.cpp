#include "text_layout.hpp"

#include "boundaries.hpp"

#include <hb.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <numeric>
#include <ranges>
#include <string>

namespace gr::detail {
namespace {

/// Text that is wrapped to its own measured width must stay on one line, whatever the rounding.
constexpr float wrap_slack = 1e-3F;

/// No character before Hebrew is written from right to left, or changes the direction of others.
constexpr char16_t first_right_to_left = 0x590;

/// Room for this many glyphs lets a layout be used again for most labels.
constexpr std::size_t short_label = 12;

/// Code units of a paragraph.
struct Range {
    int start = 0;
    int end = 0;
};

/// What is known of each UTF-16 code unit of a paragraph.
struct Unit {
    /// In the UTF-8 text.
    std::uint32_t offset = 0;
    hb_script_t script = HB_SCRIPT_COMMON;
    std::uint16_t face = 0;
    /// It is shaped by itself, or in a font with no space the next letter would take over its offset.
    bool is_bidi_control = false;
};

bool shape_together(const Unit& a, const Unit& b) {
    return a.face != TextLayout::gap && a.face == b.face && a.script == b.script &&
           a.is_bidi_control == b.is_bidi_control;
}

float ems(std::int64_t units) { return static_cast<float>(units) / Face::units_per_em; }

bool is_space(char16_t unit) { return u_isWhitespace(unit) != 0; }

bool is_control(UChar32 point) { return point < ' ' || (point >= 0x7f && point < 0xa0); }

hb_script_t script_of(UChar32 point) {
    if (point >= 0x80) return hb_unicode_script(hb_unicode_funcs_get_default(), point);
    return (point | ' ') >= 'a' && (point | ' ') <= 'z' ? HB_SCRIPT_LATIN : HB_SCRIPT_COMMON;
}

/// Joiners and the like need no glyph, and a letter with an accent can use the glyph of the two together.
bool covers(const Face& face, std::u16string_view text) {
    UChar32 letter = 0;
    for (std::size_t at = 0; at < text.size();) {
        UChar32 point = 0;
        U16_NEXT_UNSAFE(text, at, point); // NOLINT(bugprone-inc-dec-in-conditions): ICU's own macro
        if (face.glyph_for(point) != 0) {
            letter = point;
        } else if (u_hasBinaryProperty(point, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0) {
            UErrorCode status = U_ZERO_ERROR;
            letter = unorm2_composePair(unorm2_getNFCInstance(&status), letter, point);
            if (letter < 0 || face.glyph_for(letter) == 0) return false;
        }
    }
    return true;
}

/// The first face that has the whole cluster, or else its base character.
std::uint16_t face_for(std::span<const Face> faces, std::u16string_view cluster) {
    for (const auto wanted : {cluster, cluster.substr(0, U16_IS_LEAD(cluster.front()) ? 2 : 1)}) {
        const auto found = std::ranges::find_if(faces, [&](const Face& face) { return covers(face, wanted); });
        if (found != faces.end()) return static_cast<std::uint16_t>(found - faces.begin());
    }
    return 0;
}

} // namespace

class Composer::Work {
public:
    void lay_out(TextLayout& layout, std::span<const Face> faces, std::string_view utf8, float wrap_width,
                 std::span<const Gap> gaps) {
        faces_ = faces;
        gaps_ = gaps;
        paragraph_offset_ = 0;
        wrap_width_ = wrap_width + wrap_slack;
        layout_ = std::move(layout);
        layout_.glyphs.clear();
        layout_.lines.clear();
        layout_.size = {};
        layout_.glyphs.reserve(std::max(utf8.size(), short_label));
        const auto* const bytes = reinterpret_cast<const std::uint8_t*>(utf8.data());
        for (std::size_t at = 0; at < utf8.size();) {
            const auto offset = static_cast<std::uint32_t>(at);
            UChar32 point = 0;
            U8_NEXT_OR_FFFD(bytes, at, utf8.size(), point); // NOLINT(bugprone-inc-dec-in-conditions): ICU's own macro
            const bool ends_line = point == '\n' || (point == '\r' && !utf8.substr(at).starts_with('\n')) ||
                                   point == U'\u2028' || point == U'\u2029';
            if (ends_line) {
                end_paragraph();
                paragraph_offset_ = static_cast<std::uint32_t>(at);
            } else if (gap_at(offset) != gaps_.end()) {
                append(u'\ufffc', offset);
                units_.back().face = TextLayout::gap;
            } else if (point == '\t' || !is_control(point)) {
                append(point == '\t' ? ' ' : point, offset);
            }
        }
        end_paragraph();
        layout = std::move(layout_);
    }

private:
    struct Shaped {
        hb_glyph_info_t info;
        hb_glyph_position_t position;
        bool right_to_left;
    };

    [[nodiscard]] std::span<const Gap>::iterator gap_at(std::uint32_t offset) const {
        const auto found = std::ranges::lower_bound(gaps_, offset, {}, &Gap::offset);
        return found != gaps_.end() && found->offset == offset ? found : gaps_.end();
    }

    /// Digits, punctuation and accents take the script of the letters before them, or else of those after.
    void append(UChar32 point, std::uint32_t offset) {
        const hb_script_t current = units_.empty() ? HB_SCRIPT_COMMON : units_.back().script;
        hb_script_t script = script_of(point);
        if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED) {
            script = current;
        } else if (current == HB_SCRIPT_COMMON) {
            for (Unit& unit : units_) unit.script = script;
        }
        if (U_IS_BMP(point))
            text_ += static_cast<char16_t>(point);
        else
            text_ += {U16_LEAD(point), U16_TRAIL(point)};
        const bool is_bidi_control =
            point >= first_right_to_left && u_hasBinaryProperty(point, UCHAR_BIDI_CONTROL) != 0;
        while (units_.size() < text_.size()) units_.push_back({offset, script, 0, is_bidi_control});
    }

    void choose_faces() {
        if (faces_.size() == 1 || covers(faces_.front(), text_)) return;
        const std::vector<std::size_t> edges = graphemes_.in(text_);
        for (const auto [start, end] : edges | std::views::pairwise) {
            const std::uint16_t face = face_for(faces_, std::u16string_view(text_).substr(start, end - start));
            for (std::size_t at = start; at < end; ++at)
                if (units_[at].face != TextLayout::gap) units_[at].face = face;
        }
    }

    void end_paragraph() {
        const Range whole{0, static_cast<int>(text_.size())};
        choose_faces();
        UErrorCode status = U_ZERO_ERROR;
        has_directions_ = std::ranges::any_of(text_, [](char16_t unit) { return unit >= first_right_to_left; });
        if (has_directions_)
            ubidi_setPara(paragraph_.getAlias(), text_.data(), whole.end, UBIDI_DEFAULT_LTR, nullptr, &status);
        shape(whole);
        if (width() <= wrap_width_) {
            add_line(paragraph_offset_);
        } else {
            // Each line is shaped again by itself, since right-to-left runs are ordered line by line.
            for (Range line : wrap()) {
                while (line.end > line.start && is_space(text_[line.end - 1])) --line.end;
                shape(line);
                add_line(line.start == 0 ? paragraph_offset_ : units_[line.start].offset);
            }
        }
        text_.clear();
        units_.clear();
    }

    /// Fills `shaped_`, from left to right.
    void shape(Range line) {
        shaped_.clear();
        if (line.start == line.end) return;
        if (!has_directions_) {
            shape_run(line, line, false);
            return;
        }
        UErrorCode status = U_ZERO_ERROR;
        ubidi_setLine(paragraph_.getAlias(), line.start, line.end, line_.getAlias(), &status);
        const int runs = ubidi_countRuns(line_.getAlias(), &status);
        for (int run = 0; run < runs; ++run) {
            int start = 0;
            int length = 0;
            const bool right_to_left = ubidi_getVisualRun(line_.getAlias(), run, &start, &length) == UBIDI_RTL;
            shape_run({line.start + start, line.start + start + length}, line, right_to_left);
        }
    }

    /// Adds, from left to right, the glyphs of text that has one direction.
    void shape_run(Range run, Range line, bool right_to_left) {
        const auto first_glyph = std::ssize(shaped_);
        int start = run.start;
        for (const auto item :
             std::span(units_).subspan(start, run.end - start) | std::views::chunk_by(shape_together)) {
            const int end = start + static_cast<int>(item.size());
            if (item.front().face == TextLayout::gap)
                add_gap(start, right_to_left);
            else
                shape_item({start, end}, line, right_to_left);
            start = end;
        }
        if (right_to_left) std::reverse(shaped_.begin() + first_glyph, shaped_.end());
    }

    void add_gap(int unit, bool right_to_left) {
        const auto gap = gap_at(units_[unit].offset);
        shaped_.push_back(
            {{.codepoint = static_cast<unsigned>(gap - gaps_.begin()), .cluster = static_cast<unsigned>(unit)},
             {.x_advance = static_cast<hb_position_t>(gap->width * Face::units_per_em)},
             right_to_left});
    }

    /// Adds, in reading order, the glyphs of text that has one direction, script and face.
    void shape_item(Range item, Range line, bool right_to_left) {
        hb_buffer_t* const buffer = buffer_.get();
        const Unit& first = units_[item.start];
        hb_buffer_clear_contents(buffer);
        hb_buffer_set_direction(buffer, right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer, first.script);
        hb_buffer_add_utf16(buffer, reinterpret_cast<const std::uint16_t*>(&text_[line.start]), line.end - line.start,
                            item.start - line.start, item.end - item.start);
        hb_shape(faces_[first.face].for_shaping(), buffer, nullptr, 0);
        if (right_to_left) hb_buffer_reverse(buffer);

        unsigned count = 0;
        const hb_glyph_info_t* const infos = hb_buffer_get_glyph_infos(buffer, &count);
        const hb_glyph_position_t* const positions = hb_buffer_get_glyph_positions(buffer, nullptr);
        for (unsigned at = 0; at < count; ++at)
            shaped_.emplace_back(infos[at], positions[at], right_to_left).info.cluster += line.start;
    }

    [[nodiscard]] float width() const {
        std::int64_t sum = 0;
        for (const Shaped& glyph : shaped_) sum += glyph.position.x_advance;
        return ems(sum);
    }

    /// Fills each line in turn. A word that is wider than a whole line is cut between its clusters.
    [[nodiscard]] std::vector<Range> wrap() {
        std::vector<std::int64_t> pen(text_.size() + 1);
        for (const Shaped& glyph : shaped_) pen[glyph.info.cluster + 1] += glyph.position.x_advance;
        std::partial_sum(pen.begin(), pen.end(), pen.begin());
        const std::vector<std::size_t> breaks = line_breaks_.in(text_);

        std::vector<Range> lines;
        int start = 0;
        int word = 0;
        for (int at = 0; at < std::ssize(text_); ++at) {
            if (std::ranges::binary_search(breaks, static_cast<std::size_t>(at))) word = at;
            if (is_space(text_[at]) || pen[at + 1] == pen[at]) continue;
            while (at > start && ems(pen[at + 1] - pen[start]) > wrap_width_) {
                const int end = word > start ? word : at;
                lines.push_back({start, end});
                start = end;
            }
        }
        lines.push_back({start, static_cast<int>(text_.size())});
        return lines;
    }

    void add_line(std::uint32_t offset) {
        layout_.lines.emplace_back(offset, has_directions_ && ubidi_getParaLevel(paragraph_.getAlias()) == UBIDI_RTL);
        const float line_width = width();
        const float baseline = layout_.size.y + faces_.front().ascent();
        std::int64_t pen = 0;
        for (const auto& [info, position, right_to_left] : shaped_) {
            layout_.glyphs.push_back({.index = info.codepoint,
                                      .offset = units_[info.cluster].offset,
                                      .pen = {ems(pen + position.x_offset), baseline - ems(position.y_offset)},
                                      .left = ems(pen),
                                      .advance = ems(position.x_advance),
                                      .line_width = line_width,
                                      .face = units_[info.cluster].face,
                                      .right_to_left = right_to_left});
            pen += position.x_advance;
        }
        layout_.size = {std::max(layout_.size.x, line_width), layout_.size.y + faces_.front().line_height()};
    }

    std::span<const Face> faces_;
    std::span<const Gap> gaps_;
    float wrap_width_ = 0;
    TextLayout layout_;

    /// The paragraph in hand.
    std::u16string text_;
    std::uint32_t paragraph_offset_ = 0;
    bool has_directions_ = false;
    std::vector<Unit> units_;
    std::vector<Shaped> shaped_;

    icu::LocalUBiDiPointer paragraph_{ubidi_open()};
    icu::LocalUBiDiPointer line_{ubidi_open()};
    std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer_{hb_buffer_create(), hb_buffer_destroy};
    Boundaries graphemes_ = Boundaries::graphemes();
    Boundaries line_breaks_ = Boundaries::lines();
};

Composer::Composer() : work_(std::make_unique<Work>()) {}
Composer::~Composer() = default;

void Composer::lay_out(TextLayout& layout, std::span<const Face> faces, std::string_view utf8, float wrap_width,
                       std::span<const Gap> gaps) {
    work_->lay_out(layout, faces, utf8, wrap_width, gaps);
}

} // namespace gr::detail
