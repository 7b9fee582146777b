#pragma once

#include "layout_table.hpp"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace gr::detail {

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
    LayoutTable recent_;
    LayoutTable older_;
    std::size_t recent_bytes_ = 0;
    /// A member only to keep its memory.
    std::string key_;
};

} // namespace gr::detail
