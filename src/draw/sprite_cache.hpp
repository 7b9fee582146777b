#pragma once

#include "face.hpp"

#include <greenroom/core/function_ref.hpp>
#include <greenroom/draw/atlas.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>

namespace gr::detail {

/// The pictures that text is made of, in an atlas of their own.
class SpriteCache {
public:
    /// Whatever tells a picture from all others. It is never all 0.
    struct Key {
        std::uint64_t what = 0;
        std::uint64_t how = 0;

        bool operator==(const Key&) const = default;
    };

    struct Sprite {
        Image image;
        Vec2 bearing;
    };

    /// Valid until `tidy`.
    const Sprite& find(Key key, const auto& make) {
        Shortcut& shortcut = shortcuts_[(key.what * 0x9e3779b97f4a7c15 + key.how * 0xc2b2ae3d27d4eb4f) >> (64 - bits)];
        if (shortcut.key != key) [[unlikely]]
            shortcut = {key, &find_or_make(key, make)};
        return *shortcut.sprite;
    }

    /// Drops them all if there are too many. They are made again as they are needed.
    void tidy() {
        if (texels_ <= most_texels) return;
        sprites_.clear();
        shortcuts_ = {};
        atlas_.emplace();
        texels_ = 0;
    }

private:
    struct Shortcut {
        Key key;
        const Sprite* sprite = nullptr;
    };
    struct Hash {
        std::size_t operator()(Key key) const { return key.what * 0x9e3779b97f4a7c15 + key.how; }
    };

    static constexpr int bits = 12;
    static constexpr std::size_t most_texels = std::size_t{8} << 20;
    /// Roughly what an entry costs, however little it holds.
    static constexpr std::size_t least_texels = 32;

    [[gnu::noinline]] const Sprite& find_or_make(Key key, FunctionRef<Raster()> make) {
        const auto [entry, is_new] = sprites_.try_emplace(key);
        if (is_new) {
            const auto [bitmap, bearing] = make();
            texels_ += least_texels + bitmap.pixels.size();
            entry->second = {atlas_->add(bitmap), bearing};
        }
        return entry->second;
    }

    std::unordered_map<Key, Sprite, Hash> sprites_;
    /// To the last one found of each hash, which spares most glyphs a search.
    std::array<Shortcut, 1 << bits> shortcuts_;
    std::optional<Atlas> atlas_{std::in_place};
    std::size_t texels_ = 0;
};

} // namespace gr::detail
