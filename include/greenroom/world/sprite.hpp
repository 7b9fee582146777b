#pragma once

#include <greenroom/draw/animation.hpp>
#include <greenroom/draw/canvas.hpp>
#include <greenroom/world/playhead.hpp>

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace gr {

class Assets;
class World;

/// Animations by name, such as all those of one character. Cheap to copy.
class Clips {
public:
    /// What they are made from in code: `Clips({{"idle", idle}, {"run", run}})`.
    using ByName = std::map<std::string, Animation, std::less<>>;

    Clips() = default;
    /// They never change after this, and all copies share them.
    explicit Clips(ByName clips) : clips_(std::make_shared<const ByName>(std::move(clips))) {}

    /// Reads the JSON that Aseprite exports with a sheet. Each tag is a clip; without tags there is one, named "".
    [[nodiscard]] static Result<Clips> load(Assets& assets, const Path& file);
    /// Cuts looping clips from a sheet, as in `{"walk": {"frames": [0, 1, 2], "row": 1, "duration": 80}}`.
    /// Frames are columns; the row is 0 and the duration 100 ms unless they are given.
    [[nodiscard]] static Result<Clips> from_rows(const Image& sheet, Vec2i cell_size, std::string_view json);

    /// Null if there is none of that name.
    [[nodiscard]] const Animation* find(std::string_view name) const;
    /// The first by name; null if there are none.
    [[nodiscard]] const Animation* first() const;

private:
    std::shared_ptr<const ByName> clips_;
};

/// A component that shows a clip, or else a still image, at its entity's Position.
class Sprite {
public:
    Sprite() = default;
    /// It has no clips, so `play` finds none.
    explicit Sprite(Image still);
    /// Plays "idle", or failing that the first clip.
    explicit Sprite(Clips clips);
    /// Plays that one clip, whose name is "".
    explicit Sprite(Animation clip) : Sprite(Clips({{"", std::move(clip)}})) {}

    /// At first, the middle of the image's bottom edge is at the position.
    SpriteStyle style{.origin = anchor::bottom};
    /// Mirrors it about the position, to face the other way.
    bool mirrored = false;
    /// A hidden sprite is not drawn, but its clip plays on.
    bool hidden = false;

    /// Starts a clip, unless it is the one that is playing. If there is none of that name, it carries on and says so.
    bool play(std::string_view name);
    /// Goes back to the clip's first frame: to strike again, or with a speed of 0 to stand still.
    void rewind() { playhead_.rewind(); }
    /// How fast its clips play: 1 at first, and 0 holds them.
    void set_speed(float speed) { playhead_.set_speed(speed); }
    /// As `set_speed` left it, whichever clip has started since.
    [[nodiscard]] float speed() const { return playhead_.speed(); }
    /// For a sprite that is no entity's. Those of a world play by themselves.
    void advance(Seconds elapsed) { playhead_.advance(elapsed); }

    /// Whether the latest step came to, or passed, that frame of the clip: the moment for a footstep or a blow.
    [[nodiscard]] bool reached(std::size_t frame) const;
    /// Of one pass of the clip.
    [[nodiscard]] Seconds length() const { return clip_ ? clip_->length() : Seconds{}; }
    /// What it shows now: the clip's frame, or else the still image.
    [[nodiscard]] const Image& image() const { return clip_ ? clip_->frame_at(playhead_.latest().to) : still_; }

    /// How far from its position it can show, at most, along x or y.
    [[nodiscard]] float reach() const {
        return span_ * std::max(std::abs(style.scale.x), std::abs(style.scale.y)) *
               (1 + std::abs(style.origin.x) + std::abs(style.origin.y));
    }

    /// `flash` takes the place of the style's, if it is the stronger.
    void draw(Canvas& canvas, Vec2 at, Color flash = transparent) const;

private:
    friend World;

    void start(const Animation* clip);

    /// No image of the clip has a longer diagonal.
    float span_ = 0;
    detail::Playhead playhead_;
    const Animation* clip_ = nullptr;
    Image still_;
    Clips clips_;
};

/// A component that flashes its entity's Sprite, as for a hit: `world.set(enemy, Flash{})`. It fades, and then goes.
struct Flash {
    Color color = white;    ///< its alpha is how strong the flash starts
    Seconds duration{0.15}; ///< until it has faded away
    Seconds age{};          ///< the world's steps add to it
};

} // namespace gr
