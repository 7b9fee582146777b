// The canvas's lists, batches and coordinates, which all its drawing stands on.
#include "finally.hpp"
#include "quads.hpp"

#include <greenroom/draw/canvas.hpp>

#include <algorithm>
#include <utility>

namespace gr {
namespace {

/// Makes the list empty but keeps its memory.
void reset(DrawList& list, Vec2i size, Color background) {
    list.size = size;
    list.background = background;
    list.quads.clear();
    list.batches.clear();
    list.vertices.clear();
    list.instances.clear();
    list.parameters.clear();
    list.filter.reset();
    list.lasting = false;
}

} // namespace

Canvas::Canvas(Frame& frame, const Screen& screen, Typesetter& typesetter)
    : frame_(&frame), scope_{Rect::at({}, Vec2(screen.size))}, screen_(screen), typesetter_(&typesetter) {
    frame.complaints.clear();
    begin_list(screen.size);
}

Canvas::~Canvas() {
    sharpen();
    frame_->lists.resize(lists_ended_ + 1);
}

void Canvas::begin_list(Vec2i size) {
    require(std::min({screen_.size.x, screen_.size.y, screen_.pixels.x, screen_.pixels.y}) > 0, "a screen has no size");
    std::vector<DrawList>& lists = frame_->lists;
    if (lists_ended_ + lists_aside_ == lists.size()) lists.emplace(lists.begin() + lists_ended_);
    list_ = &lists[lists_ended_];
    reset(*list_, size, screen_.background);
    density_ = Vec2(size) / Vec2(screen_.size);
    first_parameter_.reset();
    forget_batch();
}

Image Canvas::end_list() { return {lists_ended_++, list_->size}; }

void Canvas::with_list_set_aside(FunctionRef<void()> add) {
    std::vector<DrawList>& lists = frame_->lists;
    const auto open = [&] { return lists.begin() + lists_ended_; };
    std::rotate(open(), open() + 1, lists.end());
    ++lists_aside_;
    const detail::Finally take_back([&, density = density_] {
        --lists_aside_;
        std::rotate(open(), lists.end() - 1, lists.end());
        list_ = &*open();
        density_ = density;
        first_parameter_.reset();
        forget_batch();
    });
    add();
}

void Canvas::begin_over(const Image& picture) {
    begin_list(screen_.pixels);
    if (list_->background.a != 255) list_->background = transparent; // or it would count twice
    with_scope({scope_.viewport}, [&] { stretch(picture, Rect::at({}, Vec2(screen_.pixels))); });
}

void Canvas::sharpen() {
    if (list_->size == screen_.pixels) return;
    if (list_->quads.empty()) {
        begin_list(screen_.pixels);
    } else {
        begin_over(end_list());
    }
}

void Canvas::set_scope(const Scope& scope) {
    if (scope.parameters.data() != scope_.parameters.data()) first_parameter_.reset();
    scope_ = scope;
    forget_batch();
}

void Canvas::with_scope(const Scope& scope, FunctionRef<void()> draw) {
    const detail::Finally restore([this, outer = scope_] { set_scope(outer); });
    set_scope(scope);
    draw();
}

void Canvas::with_clip(const Rect& area, FunctionRef<void()> draw) {
    Scope scope = scope_;
    scope.clip = scope.clip ? to_logical(area).clipped(*scope.clip) : to_logical(area);
    with_scope(scope, draw);
}

void Canvas::with_viewport(const Rect& area, FunctionRef<void()> draw) {
    const Rect wanted = to_logical(area);
    Scope scope = scope_;
    scope.viewport = detail::snapped_between(wanted.corner(), wanted.corner() + wanted.size());
    scope.clip = scope.clip ? scope.viewport.clipped(*scope.clip) : scope.viewport;
    const detail::Finally restore([this, outer = camera_] { set_camera(outer); });
    with_scope(scope, [&] {
        set_camera(std::nullopt);
        draw();
    });
}

void Canvas::with_blend(Blend blend, FunctionRef<void()> draw) {
    Scope scope = scope_;
    scope.blend = blend;
    with_scope(scope, draw);
}

Paint Canvas::paint(Blend blend, Color flash) {
    Paint paint{.blend = blend == Blend::normal ? scope_.blend : blend, .flash = flash.a == 0 ? transparent : flash};
    if (scope_.clip) {
        const auto edge = [this](Vec2 logical) {
            const Vec2 at = snap(logical * density_);
            return Vec2i{clamp_to_int(at.x, 0, list_->size.x), clamp_to_int(at.y, 0, list_->size.y)};
        };
        const Vec2i corner = edge(scope_.clip->corner());
        paint.clip = Recti::at(corner, edge(scope_.clip->corner() + scope_.clip->size()) - corner);
    }
    if (scope_.shader != nullptr) {
        if (!first_parameter_) {
            first_parameter_ = static_cast<std::uint32_t>(list_->parameters.size());
            list_->parameters.insert(list_->parameters.end(), scope_.parameters.begin(), scope_.parameters.end());
        }
        paint.shader = scope_.shader->code();
        paint.first_parameter = *first_parameter_;
    }
    return paint;
}

Batch& Canvas::add_batch(const Image& image, Paint with) {
    if (image.picture_) {
        const Recti area(image.area());
        require(*image.picture_ < lists_ended_ &&
                    area.clipped(Recti::at({}, frame_->lists[*image.picture_].size)) == area,
                "an image that a canvas rendered was drawn on another");
    }
    forget_batch();
    return list_->batches.emplace_back(static_cast<std::uint32_t>(list_->quads.size()), image.texture(), image.picture_,
                                       std::move(with));
}

void Canvas::use_batch(const Image& image, Blend blend, Color flash) {
    Paint wanted = paint(blend, flash);
    Batch* batch = list_->batches.empty() ? nullptr : &list_->batches.back();
    const bool same_paint =
        batch != nullptr ? batch->paint == wanted && batch->content.index() == 0 : wanted == Paint{};
    const bool has_source = batch != nullptr && (batch->texture || batch->picture);
    if (same_paint && !image.empty() && !has_source) { // the plain quads before it can join it
        const std::uint32_t first_quad = batch != nullptr ? batch->first_quad : 0;
        if (batch != nullptr) list_->batches.pop_back();
        add_batch(image, std::move(wanted)).first_quad = first_quad;
    } else if (!same_paint ||
               (!image.empty() && (batch->texture != image.texture() || batch->picture != image.picture_))) {
        add_batch(image, std::move(wanted));
    }
    if (blend != Blend::normal || flash.a != 0) return;
    if (!image.texture()) {
        bound_texture_ = frame_;
        return;
    }
    bound_texture_ = image.texture().get();
    if (list_->size == screen_.size) ready_texture_ = bound_texture_;
}

void Canvas::set_camera(const std::optional<Camera>& camera) {
    camera_ = camera;
    zoom_ = camera ? camera->zoom : 1;
    const Vec2 offset = scope_.viewport.corner() + (camera ? size() / 2 - camera->centre * zoom_ : Vec2{});
    if (camera && camera->subpixel) {
        sharpen();
        offset_ = snap(offset * density_) / density_;
    } else {
        offset_ = snap(offset);
    }
}

Rect Canvas::visible() const { return Rect::at((scope_.viewport.corner() - offset_) / zoom_, size() / zoom_); }

Rect Canvas::to_logical(const Rect& area) const { return Rect::at(to_logical(area.corner()), area.size() * zoom_); }

Rect Canvas::to_pixels(const Rect& area) const {
    return detail::snapped_between(to_pixels(area.corner()), to_pixels(area.corner() + area.size()));
}

} // namespace gr
