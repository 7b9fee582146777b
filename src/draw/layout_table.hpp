#pragma once

#include "caret.hpp"
#include "text_layout.hpp"

#include <greenroom/draw/typesetter.hpp>

#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace gr::detail {

/// The glyphs of 0 to 9.
using Digits = std::array<unsigned, 10>;

[[nodiscard]] constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

/// A style's font and then its fallbacks.
struct OpenFont {
    /// From 1, and never used again.
    std::uint32_t id = 0;
    std::vector<Face> faces;
    bool has_spare = false;
    /// Only if any of them can take the place of another with nothing moving.
    std::optional<Digits> digits;
};

struct SetText {
    /// What few texts are asked for. Each part is empty until then.
    struct Details {
        std::vector<Caret> carets;
        std::vector<std::size_t> graphemes;
        std::vector<Typesetter::Line> lines;
    };

    std::shared_ptr<OpenFont> font;
    TextLayout layout;
    /// The font's, if the text has a 0 for each digit and its layout serves whatever digits stand there.
    const Digits* digits = nullptr;
    std::unique_ptr<Details> details;

    [[nodiscard]] std::span<const Caret> carets(std::string_view text);
    /// The offsets of their boundaries, up to the text's size. A bidi control is not counted as one.
    [[nodiscard]] std::span<const std::size_t> graphemes(std::string_view text);
    [[nodiscard]] std::span<const Typesetter::Line> lines(std::string_view text);

private:
    Details& more();
};

/// Texts by their keys. Its entries keep their memory when it is cleared, so a new word seldom allocates.
class LayoutTable {
public:
    struct Entry {
        std::string key;
        SetText set;
    };

    [[nodiscard]] Entry* find(std::string_view key, std::size_t hash) const;
    /// An entry with no key and no font, which stays in its place until `clear`.
    [[nodiscard]] Entry& add(std::size_t hash);
    void clear();

private:
    struct Slot {
        std::size_t hash = 0;
        Entry* entry = nullptr;
    };

    void insert(Slot slot);

    std::deque<Entry> entries_;
    std::size_t used_ = 0;
    /// A power of two of them, at most half in use. An entry is in the first free one from its hash on.
    std::vector<Slot> slots_{64};
};

} // namespace gr::detail
