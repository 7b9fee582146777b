#include <greenroom/draw/typesetter.hpp>
#include <greenroom/ui/fields.hpp>

#include <algorithm>
#include <cmath>

namespace gr::ui {
namespace {

using Kind = InputEvent::Kind;

/// What a gamepad turns through.
constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-. ";

float caret_x(const Look& look, std::string_view text, std::size_t at) {
    return look.typesetter.caret_x(text, look.theme.text_style({}), at);
}

std::size_t caret_at(const Look& look, std::string_view text, float x) {
    return look.typesetter.offset_at(text, look.theme.text_style({}), x);
}

/// The nearest offset, at or before this one, that is not inside a UTF-8 sequence.
std::size_t whole_code_points(std::string_view text, std::size_t at) {
    while (at > 0 && at < text.size() && (text[at] & 0xC0) == 0x80) --at;
    return std::min(at, text.size());
}

/// The caret one character that way, or with `by_word` at the far side of the next word.
std::size_t stepped(std::string_view text, std::size_t at, int way, bool by_word) {
    if (!by_word) return way < 0 ? Typesetter::previous_grapheme(text, at) : Typesetter::next_grapheme(text, at);
    if (way > 0) return std::min(text.find(' ', text.find_first_not_of(' ', at)), text.size());
    const std::string_view before = text.substr(0, at);
    return before.substr(0, before.find_last_not_of(' ') + 1).rfind(' ') + 1;
}

/// As much of `more` as can join `text` within the limit on characters.
std::string_view part_that_fits(std::string_view more, std::string_view text, std::size_t most) {
    if (text.size() + more.size() <= most) return more;
    // No real character is this long, and the cut keeps a paste of a whole book quick.
    constexpr std::size_t longest_character = 64;
    more = more.substr(0, whole_code_points(more, most * longest_character));
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size(); at = Typesetter::next_grapheme(text, at)) ++count;
    std::size_t end = 0;
    for (; count < most && end < more.size(); ++count) end = Typesetter::next_grapheme(more, end);
    return more.substr(0, end);
}

/// Pasted line breaks and tabs become single spaces, except at the ends, and other control characters go.
std::string as_one_line(std::string_view text) {
    std::string line;
    bool broken = false;
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') {
            broken = broken || c == '\n' || c == '\r' || c == '\t';
            continue;
        }
        if (std::exchange(broken, false) && !line.empty()) line += ' ';
        line += c;
    }
    return line;
}

} // namespace

std::string_view TextField::selection() const {
    const auto [first, last] = std::minmax({std::min(caret_, value_->size()), std::min(anchor_, value_->size())});
    return std::string_view(*value_).substr(first, last - first);
}

void TextField::keep_caret_valid() {
    caret_ = whole_code_points(*value_, caret_);
    anchor_ = whole_code_points(*value_, anchor_);
}

void TextField::move_caret(std::size_t to, bool selecting) {
    caret_ = to;
    if (!selecting) anchor_ = to;
}

void TextField::replace_selection(std::string_view with) {
    const std::size_t start = std::min(caret_, anchor_);
    std::string changed = *value_;
    changed.erase(start, selection().size());
    with = part_that_fits(with, changed, most_characters);
    changed.insert(start, with);
    move_caret(start + with.size(), false);
    change(*value_, std::move(changed));
}

void TextField::lose_focus() {
    composition_.clear();
    anchor_ = caret_;
    spelling_ = false;
}

bool TextField::adjust(int by) {
    const std::size_t to = stepped(*value_, caret_, by, false);
    const bool moved = to != caret_;
    move_caret(to, false);
    return moved;
}

Response TextField::handle(const InputEvent& event) {
    keep_caret_valid();
    if (event.kind == Kind::composition) {
        composition_ = as_one_line(event.text);
        return {true};
    }
    if (event.kind == Kind::text) {
        composition_.clear();
        replace_selection(as_one_line(event.text));
        return {true};
    }
    if (event.kind != Kind::press && event.kind != Kind::repeat) return {};
    if (event.control.device == Device::pad) return {spell(event)};
    spelling_ = false;
    if (event.control.device != Device::keyboard) return {};
    return composition_.empty() ? press_key(event) : Response{true}; // the keys are the input method's until it is done
}

Response TextField::press_key(const InputEvent& event) {
    const auto key = static_cast<Key>(event.control.code);
    const int way = key == Key::left || key == Key::backspace ? -1 : 1;
    const bool selected = caret_ != anchor_;
    Response response{true};
    if (key == Key::left || key == Key::right) {
        const std::size_t edge = way < 0 ? std::min(caret_, anchor_) : std::max(caret_, anchor_);
        move_caret(selected && !event.shift ? edge : stepped(*value_, caret_, way, event.shortcut), event.shift);
    } else if (key == Key::home || key == Key::end) {
        move_caret(key == Key::home ? 0 : value_->size(), event.shift);
    } else if (key == Key::backspace || key == Key::del) {
        if (!selected) caret_ = stepped(*value_, caret_, way, event.shortcut);
        replace_selection({});
    } else if (event.shortcut && key == Key::a) {
        anchor_ = 0;
        caret_ = value_->size();
    } else if (event.shortcut && (key == Key::c || key == Key::x)) {
        response.copied = selection();
        if (key == Key::x) replace_selection({});
    } else {
        // W, A, S, D and Space are letters here, whatever else they are bound to.
        constexpr std::array forms_own{Key::up,     Key::down,    Key::enter,    Key::keypad_enter,
                                       Key::escape, Key::page_up, Key::page_down};
        response.consumed = !std::ranges::contains(forms_own, key);
    }
    return response;
}

bool TextField::spell(const InputEvent& event) {
    const bool starting = !spelling_;
    if (event.pressed(menu::confirm) || (spelling_ && event.pressed(menu::back))) {
        spelling_ = starting;
        move_caret(value_->size(), false);
        if (starting && value_->empty()) replace_selection(letters.substr(0, 1));
        return true;
    }
    if (!spelling_) return false;

    move_caret(value_->size(), false);
    const std::size_t last = Typesetter::previous_grapheme(*value_, caret_);
    if (event.repeated(menu::right)) {
        replace_selection(value_->empty() ? "A" : "a");
    } else if (event.repeated(menu::left)) {
        anchor_ = last;
        replace_selection({});
    } else if (event.repeated(menu::down) || event.repeated(menu::up)) {
        anchor_ = last;
        const std::size_t now = selection().size() == 1 ? letters.find(selection()) : std::string_view::npos;
        const std::size_t by = event.repeated(menu::down) ? 1 : letters.size() - 1;
        replace_selection(letters.substr(now == std::string_view::npos ? 0 : (now + by) % letters.size(), 1));
    }
    return true;
}

float TextField::control_width(const Look& look) const { return std::ceil(13 * look.theme.em()); }

Rect TextField::text_area(const Theme& theme) const {
    return Rect::around(control_area().centre(), {control_area().width - 2 * theme.gap, control_area().height});
}

void TextField::place(const Look& look, const Rect& area) {
    Field::place(look, area);
    keep_caret_valid();
    shown_ = *value_;
    shown_.insert(caret_, composition_);
    const float room = text_area(look.theme).width;
    const float caret = caret_x(look, shown_, caret_ + composition_.size());
    const float beyond = look.typesetter.measure(shown_, look.theme.text_style({})).x - room;
    const float wanted = look.focused == this ? std::min(std::max(offset_, caret - room), caret) : 0;
    shown_offset_ = std::clamp(wanted, 0.0F, std::max(beyond, 0.0F));
    if (!look.drawing) offset_ = shown_offset_;
}

bool TextField::drag(const Look& look, Vec2 from, Vec2 to) {
    if (!composition_.empty()) return true;
    const float left = text_area(look.theme).x - offset_;
    const bool on_name = from.x < control_area().x;
    if (from != dragged_from_ || from == to)
        anchor_ = on_name ? value_->size() : caret_at(look, *value_, from.x - left);
    caret_ = on_name ? anchor_ : caret_at(look, *value_, to.x - left);
    dragged_from_ = from; // the text may scroll during the drag, and the anchor must not move with it
    return true;
}

void TextField::draw_control(Canvas& canvas, const Look& look, Color ink) const {
    const Theme& theme = look.theme;
    const Rect room = text_area(theme);
    const Rect well = Rect::around(room.centre(), {control_area().width, room.height - theme.gap});
    canvas.fill(well, mix(theme.panel, theme.backdrop, 0.5F), theme.corner_radius * 0.6F);
    if (shown_.empty()) look.write(canvas, placeholder, room, theme.text_style(theme.faint_text, anchor::left));

    const Vec2 start{room.x - shown_offset_, room.centre().y};
    const auto span = [&](std::size_t from, std::size_t to) {
        const auto [left, right] = std::minmax({caret_x(look, shown_, from), caret_x(look, shown_, to)});
        return Rect{start.x + left, start.y - 0.6F * theme.em(), right - left, 1.2F * theme.em()};
    };
    canvas.with_clip(well.grown(-1), [&] {
        const bool focused = look.focused == this;
        const std::size_t other_end = spelling_ ? Typesetter::previous_grapheme(shown_, caret_) : anchor_;
        if (focused && composition_.empty()) canvas.fill(span(other_end, caret_), theme.accent.faded(0.4F));
        canvas.text(shown_, start, theme.text_style(ink, anchor::left));
        if (!focused) return;
        const std::size_t end = caret_ + composition_.size();
        const Rect composing = span(caret_, end);
        canvas.fill({composing.x, composing.bottom() - 1, composing.width, 1}, ink);
        canvas.fill(Rect::around(span(end, end).centre(), {1, composing.height}), theme.accent);
    });
}

} // namespace gr::ui
