// Drawing that takes more than one list: render targets, other frames, and effects on all that came before.
#include "finally.hpp"
#include "quads.hpp"
#include "shader_parameters.hpp"

#include <greenroom/draw/canvas.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace gr {
namespace {

/// The texel edge at that fraction of a picture.
Vec2i texel_edge(Vec2 fraction, Vec2i size) {
    const auto held = [](float value) { return value > 0 ? std::min(value, 1.0F) : 0; };
    return Vec2i(snap(Vec2{held(fraction.x), held(fraction.y)} * Vec2(size)));
}

void make_lasting(std::vector<DrawList>& lists, std::uint32_t first, std::uint32_t end) {
    for (DrawList& list : std::span(lists).subspan(first, end - first)) list.lasting = true;
}

/// The pixels that the viewport takes of a picture of the whole screen, which is `size` pixels large.
Rect pixels_of(const Rect& viewport, const Screen& screen, Vec2i size) {
    const Rect area = viewport.clipped(Rect::at({}, Vec2(screen.size)));
    if (!(area.width > 0) || !(area.height > 0)) return {};
    const Vec2 density = Vec2(size) / Vec2(screen.size);
    return detail::snapped_between(area.corner() * density, (area.corner() + area.size()) * density);
}

/// What lies above, below, left and right of the hole.
std::array<Recti, 4> around(const Recti& hole, Vec2i size) {
    return {{{0, 0, size.x, hole.y},
             {0, hole.bottom(), size.x, size.y - hole.bottom()},
             {0, hole.y, hole.x, hole.height},
             {hole.right(), hole.y, size.x - hole.right(), hole.height}}};
}

} // namespace

Image Canvas::render(const Screen& screen, FunctionRef<void()> draw) {
    const std::uint32_t first = lists_ended_;
    Image picture;
    const detail::Finally restore([this, outer = camera_] { set_camera(outer); });
    with_list_set_aside([&] {
        const detail::Finally restore_screen([this, outer = screen_] { screen_ = outer; });
        screen_ = screen;
        with_scope({Rect::at({}, Vec2(screen.size))}, [&] {
            begin_list(screen.size);
            set_camera(std::nullopt);
            draw();
            sharpen();
            picture = end_list();
        });
    });
    make_lasting(frame_->lists, first, lists_ended_);
    return picture;
}

void Canvas::picture(const Frame& frame, const Rect& area, float opacity) {
    picture(frame, area, opacity, {0, 0, 1, 1});
}

void Canvas::picture(const Frame& frame, const Rect& area, float opacity, const Rect& part) {
    require(&frame != frame_, "a frame cannot show its own picture");
    sharpen();
    if (frame.lists.empty() || !(opacity > 0)) return;
    const Vec2i corner = texel_edge(part.corner(), frame.lists.back().size);
    const Recti source = Recti::at(corner, texel_edge(part.corner() + part.size(), frame.lists.back().size) - corner);
    if (source.empty()) return;

    frame_->complaints.insert(frame_->complaints.end(), frame.complaints.begin(), frame.complaints.end());
    const std::uint32_t first = lists_ended_;
    const auto copy_lists = [&] {
        for (const DrawList& list : frame.lists) {
            begin_list(list.size);
            *list_ = list;
            if (list_->filter) list_->filter->picture += first;
            for (Batch& batch : list_->batches) {
                if (batch.picture) *batch.picture += first;
            }
            if (&list != &frame.lists.back()) end_list();
        }
    };

    // As a transition's first picture does, it may simply take the place of a canvas that is still blank.
    const Recti all = Recti::at({}, list_->size);
    const DrawList& last = frame.lists.back();
    if (list_->quads.empty() && paint() == Paint{} && opacity >= 1 && to_pixels(area) == Rect(all) && source == all &&
        last.size == list_->size && last.background.a == 255) {
        copy_lists();
        return;
    }
    Image whole;
    with_list_set_aside([&] {
        copy_lists();
        whole = end_list();
    });
    make_lasting(frame_->lists, first, lists_ended_);
    stretch(whole.part(source), to_pixels(area), white.faded(opacity));
}

void Canvas::with_shader(const Shader& shader, ShaderArguments arguments, FunctionRef<void()> draw) {
    Scope scope = scope_;
    detail::ParameterBlock block;
    scope.shader = shader.code() ? &shader : nullptr;
    scope.parameters = {};
    if (shader.code()) scope.parameters = detail::pack(block, *shader.code(), arguments, frame_->complaints);
    with_scope(scope, draw);
}

void Canvas::effect(const Shader& shader, ShaderArguments arguments) {
    const Rect texels = pixels_of(scope_.viewport, screen_, list_->size);
    if (!shader.code() || texels.empty()) return;
    const Image before = end_list();
    begin_replacing(before);
    with_scope({scope_.viewport, scope_.clip}, [&] {
        with_shader(shader, arguments,
                    [&] { stretch(before.part(Recti(texels)), pixels_of(scope_.viewport, screen_, screen_.pixels)); });
    });
}

void Canvas::begin_replacing(const Image& before) {
    begin_over({});
    const std::optional<Recti> clip = paint().clip;
    if (!clip) return;
    // None of it goes inside the clip, where it would show through what is translucent.
    for (const Recti& side : around(clip->empty() ? Recti{} : *clip, screen_.pixels)) {
        if (side.empty()) continue;
        with_scope({scope_.viewport, Rect::at(Vec2(side.corner()) / density_, Vec2(side.size()) / density_)},
                   [&] { stretch(before, Rect::at({}, Vec2(screen_.pixels))); });
    }
}

Image Canvas::filtered(const Image& picture, Filter filter) {
    filter.picture = *picture.picture_;
    begin_list((Vec2i(picture.size()) + Vec2i{filter.shrink - 1, filter.shrink - 1}) / filter.shrink);
    list_->filter = filter;
    return end_list();
}

void Canvas::soften(const Softening& softening) {
    const float grey = softening.grey > 0 ? std::min(softening.grey, 1.0F) : 0;
    const float blur = softening.blur > 0 ? softening.blur * density_.x : 0;
    const Rect texels = pixels_of(scope_.viewport, screen_, list_->size);
    if ((grey == 0 && blur == 0) || texels.empty()) return;

    // A wide blur is a narrow one of a smaller picture.
    const int shrink = clamp_to_int(std::ceil(blur / Filter::most_blur), 1, Filter::most_shrink);
    const float narrow = std::min(blur / static_cast<float>(shrink), Filter::most_blur);
    const Image before = end_list();
    Image soft = before;
    if (texels.size() != before.size()) { // a filter takes a whole picture, so the viewport becomes one
        begin_list(Vec2i(texels.size()));
        list_->background = transparent;
        with_scope({scope_.viewport}, [&] { stretch(before.part(Recti(texels)), Rect::at({}, texels.size())); });
        soft = end_list();
    }
    if (shrink > 1 || grey > 0) soft = filtered(soft, {.shrink = shrink, .grey = grey});
    if (blur > 0) {
        soft = filtered(filtered(soft, {.blur = narrow}), {.blur = narrow, .vertical = true}).sampled(Sampling::smooth);
    }
    make_lasting(frame_->lists, 0, lists_ended_);

    begin_replacing(before);
    const Rect area = pixels_of(scope_.viewport, screen_, screen_.pixels);
    const Vec2 size = soft.size() * static_cast<float>(shrink) / texels.size() * area.size();
    with_scope({scope_.viewport, scope_.clip}, [&] { stretch(soft, Rect::at(area.corner(), size)); });
}

} // namespace gr
