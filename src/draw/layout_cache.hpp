#pragma once

#include "caret.hpp"
#include "text_layout.hpp"

#include <greenroom/draw/typesetter.hpp>

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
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
    /// The offsets of their boundaries, from 0 to the text's size.
    [[nodiscard]] std::span<const std::size_t> graphemes(std::string_view text);
    [[nodiscard]] std::span<const Typesetter::Line> lines(std::string_view text);

private:
    Details& more();
};

/// Keeps the layouts of the texts that were set lately, and their fonts open.
class LayoutCache {
public:
    void add_fallback(const Font& font, const Font& bold);
    void set_spare_font(Path file);

    /// Valid until `tidy`.
    [[nodiscard]] SetText& find(std::string_view text, const TextStyle& style, std::span<const Gap> gaps = {});
    /// Drops the layouts that have not been used for long.
    void tidy();

private:
    struct Fallback {
        Font regular;
        Font bold;
    };
    using Layouts = std::unordered_map<std::string, SetText>;

    void forget();
    std::shared_ptr<OpenFont> open(const TextStyle& style);
    /// Returns whether the font has gained it.
    bool add_spare(OpenFont& font);
    /// The entry for `key_`, whose first bytes are the text.
    SetText& find_key(std::size_t text_size, const TextStyle& style, std::span<const Gap> gaps);

    Composer composer_;
    std::vector<Fallback> fallbacks_;
    /// Empty once it has been read.
    Path spare_file_;
    Font spare_;
    std::map<std::pair<const void*, bool>, std::weak_ptr<OpenFont>> fonts_;
    std::uint32_t fonts_opened_ = 0;
    Layouts recent_;
    Layouts older_;
    std::size_t recent_bytes_ = 0;
    /// A member only to keep its memory.
    std::string key_;
};

} // namespace gr::detail
