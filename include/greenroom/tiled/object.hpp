#pragma once

#include <greenroom/core/draw_list.hpp>
#include <greenroom/tiled/properties.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace gr::tiled {

struct Tile;

/// A tile as a cell or an object shows it, or none. It is valid as long as its map, or a copy of the map, is.
struct PlacedTile {
    /// Null for none.
    const Tile* tile = nullptr;
    /// How this cell or object mirrors it.
    Flip flip = Flip::none;
    /// Clockwise, after the flips. Only hexagonal maps turn their tiles.
    float degrees = 0;

    /// It acts as a pointer to the tile: test it before use.
    ///@{
    explicit operator bool() const { return tile != nullptr; }
    const Tile& operator*() const { return *tile; }
    const Tile* operator->() const { return tile; }
    ///@}

    /// Where a point of the tile's image lands when the tile, flipped and turned, fills `box`.
    [[nodiscard]] Vec2 place(Vec2 point, const Rect& box) const;
    /// The same for a part of it, such as the bounds of a collision shape.
    [[nodiscard]] Rect place(const Rect& part, const Rect& box) const;
};

/// Which of Tiled's tools made an object.
enum class Shape { rectangle, ellipse, capsule, point, polygon, polyline, tile, text };

/// What a text object says, and how.
struct Text {
    std::string words;       ///< UTF-8, with no markup.
    std::string font_family; ///< As Tiled names it. `Map::draw` uses the built-in font.
    float size = 16;         ///< In pixels.
    Color color = black;     ///< The layer's tint multiplies it.
    /// Where it sits in the object's box, as fractions of the box's size. Justified text sits left.
    Vec2 alignment;
    /// As ticked in Tiled. `Map::draw` follows only `wrap`, at the box's width, and `bold`.
    ///@{
    bool justified = false;
    bool wrap = false;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeout = false;
    bool kerning = true;
    ///@}
};

/// An object with all that it inherits from its template and its tile. Places are in map pixels, with the layer's
/// offset and the map's projection applied; a collision shape's are in pixels from its tile's top left corner.
struct Object {
    /// Unique in its map, and what an object property refers to. 0 if the file gives none.
    int id = 0;
    /// It may be empty, or the same as that of another.
    std::string name;
    /// Its own, or else its template's, or else its tile's.
    std::string class_name;
    /// Says whether it has `points`, a `tile` or a `text`.
    Shape shape = Shape::rectangle;
    /// The point that it turns about: a shape's top left corner, and as a rule a tile's bottom left.
    Vec2 position;
    /// As Tiled shows it, before any projection.
    Vec2 size;
    /// Clockwise.
    float degrees = 0;
    /// What it covers before it is turned. A tile's image fills this.
    Rect box;
    /// The upright rectangle around it once it is turned.
    Rect bounds;
    /// The corners of a polygon or polyline, once it is turned.
    std::vector<Vec2> points;
    /// None unless the shape is a tile.
    PlacedTile tile;
    /// Null unless the shape is text.
    std::shared_ptr<const Text> text;
    /// From 0 to 1. Its layer's is not part of it.
    float opacity = 1;
    /// Its own setting, whether or not its layer is hidden.
    bool visible = true;
    /// Its own, over its template's, over its tile's.
    Properties properties;

    /// The bounds of its tile's first collision shape, in map pixels; its own bounds if there is no such shape.
    [[nodiscard]] Rect collider() const;
};

/// The objects of a layer, in the order of the file. Cheap to copy, and copies have the same objects at the same
/// addresses.
class Objects {
public:
    Objects() = default;
    /// Each has a depth: the lowest is drawn first, and equals as they are listed. `offset` is that of the layer,
    /// which their places already include.
    Objects(std::vector<Object> objects, std::span<const float> depths, Vec2 offset);

    /// It is a range of constant objects. An index is not checked.
    ///@{
    [[nodiscard]] const Object* begin() const { return all_.data(); }
    [[nodiscard]] const Object* end() const { return all_.data() + all_.size(); }
    [[nodiscard]] std::size_t size() const { return all_.size(); }
    [[nodiscard]] bool empty() const { return all_.empty(); }
    const Object& operator[](std::size_t index) const { return all_[index]; }
    ///@}
    /// The layer's offset as their places include it. If the layer's changes, they are drawn moved by the difference.
    [[nodiscard]] Vec2 offset() const { return offset_; }

    /// Visits those whose bounds touch an area, in drawing order. Objects elsewhere cost next to nothing.
    void for_each_in(const Rect& area, const std::function<void(const Object&)>& visit) const;

private:
    struct Index;

    std::shared_ptr<const Index> index_;
    std::span<const Object> all_;
    Vec2 offset_;
};

} // namespace gr::tiled
