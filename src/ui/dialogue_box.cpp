#include <greenroom/draw/typesetter.hpp>
#include <greenroom/ui/dialogue_box.hpp>

#include <algorithm>
#include <cmath>

namespace gr::ui {
namespace {

constexpr float portrait_ems = 5;

/// Pixel art grows by whole steps only.
Vec2 portrait_size(const Image& image, float side) {
    if (image.empty()) return {};
    const float most = side / std::max(image.size().x, image.size().y);
    return snap(image.size() * (most >= 1 ? std::floor(most) : most));
}

TextStyle name_style(const Theme& theme, Vec2 origin) {
    TextStyle style = theme.text_style(theme.accent, origin);
    style.bold = true;
    return style;
}

} // namespace

void DialogueBox::say(Speaker speaker, Text text) {
    speaker_ = std::move(speaker);
    text_ = std::move(text);
    progress_ = {};
    finished_ = false;
}

DialogueBox::Parts DialogueBox::parts(const Look& look, float width) const {
    const Theme& theme = look.theme;
    const float margin = snap(theme.padding * (lines_a_page > 0 ? 0.75F : 0.5F));
    const Vec2 face = portrait_size(*speaker_.portrait, std::min(portrait_ems * theme.em(), width / 4));
    const float left = face.x > 0 ? face.x + 2 * margin : snap(theme.padding);

    Parts parts{.style = theme.text_style(theme.text, anchor::top_left)};
    const float room = parts.style.wrap_width = std::max(width - left - snap(theme.padding), 1.0F);
    parts.line_height = look.typesetter.measure("", parts.style).y;
    const float name = speaker_.name.empty() ? 0 : look.measure(speaker_.name, name_style(theme, {}), room).y;
    const float words = lines_a_page > 0 ? std::ceil(parts.line_height * static_cast<float>(lines_a_page))
                                         : look.measure(text_, parts.style, room).y;
    const float height = std::max(face.y, name + words);

    parts.portrait = Rect::at({margin, margin + snap((height - face.y) / 2)}, face);
    parts.name = {left, margin + snap((height - name - words) / 2), room, name};
    parts.words = {left, parts.name.bottom(), room, words};
    parts.size = {width, height + 2 * margin};
    return parts;
}

Vec2 DialogueBox::measure(const Look& look, float room) const {
    return parts(look, std::min(room, std::ceil(width_in_ems * look.theme.em()))).size;
}

void DialogueBox::place(const Look& look, const Rect& area) {
    Widget::place(look, area);
    const Parts placed = parts(look, area.width);
    line_ends_.clear();
    for (const Typesetter::Line& line : look.typesetter.lines(look.strings.translate(text_), placed.style))
        line_ends_.push_back(line.end);
    // A newline at the very end is no reason for another page.
    if (line_ends_.size() > 1 && line_ends_.back() == line_ends_[line_ends_.size() - 2]) line_ends_.pop_back();
    lines_shown_ = lines_a_page > 0 ? static_cast<std::size_t>(lines_a_page) : line_ends_.size();
}

std::size_t DialogueBox::first_line(const Progress& progress) const {
    const auto line = std::ranges::upper_bound(line_ends_, progress.page) - line_ends_.begin();
    return std::min(static_cast<std::size_t>(line), line_ends_.size() - 1);
}

std::size_t DialogueBox::page_end(const Progress& progress) const {
    return line_ends_[std::min(first_line(progress) + lines_shown_, line_ends_.size()) - 1];
}

bool DialogueBox::page_typed(const Progress& progress) const {
    return !(characters_a_second > 0) || progress.typed >= static_cast<double>(page_end(progress));
}

bool DialogueBox::all_typed(const Progress& progress) const {
    return page_typed(progress) && page_end(progress) == line_ends_.back();
}

DialogueBox::Progress DialogueBox::confirmed(const Progress& progress) const {
    const std::size_t end = page_end(progress);
    return {page_typed(progress) ? end : progress.page, static_cast<double>(end)};
}

int DialogueBox::confirms_to_read() const {
    int count = 0;
    for (Progress progress = progress_; !all_typed(progress); progress = confirmed(progress)) ++count;
    return asks && !finished_ ? std::max(count, 1) : count;
}

void DialogueBox::update(Seconds elapsed) {
    if (!page_typed(progress_)) progress_.typed += characters_a_second * elapsed.count();
    finished_ = all_typed(progress_);
}

void DialogueBox::activate() {
    const bool read = all_typed(progress_);
    if (!read) progress_ = confirmed(progress_);
    finished_ = all_typed(progress_);
    if (read && !asks) on_dismiss();
}

Response DialogueBox::handle(const InputEvent& event) {
    const auto moves = [&](const Action& way) { return event.repeated(way); };
    const bool leaving = std::ranges::any_of(std::array{menu::up, menu::down, menu::left, menu::right}, moves);
    return {leaving && !finished_ && !event.pressed(menu::confirm)};
}

void DialogueBox::draw(Canvas& canvas, const Look& look) const {
    const Theme& theme = look.theme;
    Parts placed = parts(look, area().width);
    look.panel_plate(canvas, area());
    if (const Image& image = *speaker_.portrait; !image.empty()) {
        const Rect frame = placed.portrait.moved(area().corner());
        canvas.fill(frame.grown(2), theme.control, theme.corner_radius);
        const bool shrunk = frame.width < image.size().x;
        canvas.sprite(shrunk ? image.sampled(Sampling::smooth) : image, frame.corner(),
                      {.scale = frame.size() / image.size()});
    }

    const RichText& words = look.strings.translate(text_);
    const std::size_t first = first_line(progress_);
    TextStyle& style = placed.style;
    if (look.typesetter.lines(words, style)[first].right_to_left) style.origin = anchor::top_right;
    style.skipped = first > 0 ? line_ends_[first - 1] : 0;
    style.revealed = page_typed(progress_) ? page_end(progress_) : static_cast<std::size_t>(progress_.typed);
    const Vec2 corner = area().corner() + placed.words.corner();
    canvas.text(words,
                corner + Vec2{placed.words.width * style.origin.x, -placed.line_height * static_cast<float>(first)},
                style);
    look.write(canvas, speaker_.name, placed.name.moved(area().corner()), name_style(theme, style.origin));

    if (look.focused != this || !page_typed(progress_)) return;
    // On the plate's edge, where it takes no room from the words.
    TextStyle hint = theme.text_style(theme.text, anchor::right);
    hint.size = std::min(hint.size, theme.padding * 0.7F);
    canvas.text(look.strings.translate("[button=menu confirm]"), {area().right() - theme.padding, area().bottom() - 2},
                hint);
}

} // namespace gr::ui
