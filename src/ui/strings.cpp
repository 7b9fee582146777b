#include "markup.hpp"
#include "message.hpp"
#include "string_table.hpp"

#include <greenroom/core/overloaded.hpp>
#include <greenroom/core/text.hpp>
#include <greenroom/ui/strings.hpp>

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <ranges>
#include <span>
#include <unordered_map>
#include <utility>

namespace gr {
namespace embedded {
std::span<const unsigned char> strings_zh_cn();
} // namespace embedded

namespace {

using detail::Message;
using detail::StringTable;

/// A packed text is a run of fields, each a kind, a size and bytes: the key, then each argument's name and value.
namespace field {
constexpr char key = 'k';
constexpr char verbatim = 'v';
constexpr char integer = 'i';
constexpr char real = 'r';
constexpr char text = 't';
} // namespace field

struct Field {
    char kind;
    std::string_view bytes;
};

template <class T>
std::string_view bytes_of(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof(value)};
}

template <class T>
T from_bytes(std::string_view bytes) {
    T value{};
    bytes.copy(reinterpret_cast<char*>(&value), sizeof(value));
    return value;
}

Field take_field(std::string_view& packed) {
    if (packed.empty()) return {field::verbatim, {}};
    constexpr std::size_t header = 1 + sizeof(std::uint32_t);
    const Field taken{packed.front(), packed.substr(header, from_bytes<std::uint32_t>(packed.substr(1)))};
    packed.remove_prefix(header + taken.bytes.size());
    return taken;
}

/// A translation is dropped once this many others have been made or used since it was.
constexpr std::size_t most_recent = 4096;

struct HashAnyString : std::hash<std::string_view> {
    using is_transparent = void; // NOLINT(readability-identifier-naming)
};
struct Translation {
    RichText text;
    /// The keys, of the text and of its arguments, that the language lacks.
    std::vector<std::string> untranslated;
};
using Cache = std::unordered_map<std::string, Translation, HashAnyString, std::equal_to<>>;

std::vector<Path> tables_in(const Path& folder) {
    std::vector<Path> files;
    std::error_code missing;
    for (const Path& file : std::filesystem::directory_iterator(folder, missing)) {
        if (same_name(to_utf8(file.extension()), ".json") && !to_utf8(file.stem()).starts_with('.'))
            files.push_back(file);
    }
    std::ranges::sort(files);
    return files;
}

// Of the three characters that begin an isolate, the last takes its direction from the first letter inside.
constexpr char16_t first_isolate = 0x2066;
constexpr char16_t begin_isolate = 0x2068;
constexpr char16_t end_isolate = 0x2069;

std::u16string to_utf16(std::string_view words) {
    const auto text = icu::UnicodeString::fromUTF8(words);
    return {text.getBuffer(), static_cast<std::size_t>(text.length())};
}

/// Whether anything in it runs from right to left, or sets a direction.
bool has_directions(std::string_view words) {
    const auto text = icu::UnicodeString::fromUTF8(words);
    for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
        const UCharDirection way = u_charDirection(text.char32At(at));
        if (way == U_RIGHT_TO_LEFT || way == U_RIGHT_TO_LEFT_ARABIC || way == U_ARABIC_NUMBER ||
            u_hasBinaryProperty(text.char32At(at), UCHAR_BIDI_CONTROL) != 0)
            return true;
    }
    return false;
}

/// The words in an isolate that nothing in them can end early or leave open. None outlasts a line, so each has its own.
std::string isolated(std::string_view words) {
    icu::UnicodeString result;
    int open = 0;
    const auto end_all = [&] {
        for (; open > 0; --open) result += end_isolate;
    };
    for (const char16_t unit : to_utf16(words)) {
        if (unit == end_isolate && open <= 1) continue;
        if (std::u16string_view(u"\n\r\u2028\u2029").contains(unit)) {
            end_all();
        } else if (open == 0) {
            result += begin_isolate;
            ++open;
        }
        if (unit >= first_isolate && unit <= end_isolate) open += unit == end_isolate ? -1 : 1;
        result += unit;
    }
    end_all();
    std::string utf8;
    return result.toUTF8String(utf8);
}

std::u16string without_isolates(std::string_view words) {
    std::u16string text = to_utf16(words);
    std::erase_if(text, [](char16_t unit) { return unit >= first_isolate && unit <= end_isolate; });
    return text;
}

/// Isolates the strings that have directions, or all, so that none reorders the sentence. A `select` would not know an
/// isolated one, so a string stays as it is if isolating it changes the words.
Result<std::string> fill_in(const Message& message, std::span<const Message::Argument> plain, bool all) {
    Result<std::string> text = message.format(plain);
    std::vector arguments(plain.begin(), plain.end());
    for (Message::Argument& argument : arguments) {
        auto* const words = std::get_if<std::string>(&argument.value);
        if (!text || words == nullptr || !(all || has_directions(*words))) continue;
        std::string given = std::exchange(*words, isolated(*words));
        if (auto apart = message.format(arguments); apart && without_isolates(*apart) == without_isolates(*text))
            text = std::move(apart);
        else
            *words = std::move(given);
    }
    return text;
}

} // namespace

Text::Text(std::string_view key, std::initializer_list<Argument> arguments) {
    if (key.empty()) return;
    append_field(field::key, key);
    for (const auto& [name, value] : arguments) {
        append_field(field::key, name);
        std::visit(Overloaded{[this](std::int64_t number) { append_field(field::integer, bytes_of(number)); },
                              [this](double number) { append_field(field::real, bytes_of(number)); },
                              [this](std::string_view words) { append_field(field::verbatim, words); },
                              [this](const Text* text) { append_field(field::text, text->packed()); }},
                   value);
    }
}

Text Text::verbatim(std::string_view words) {
    Text text;
    if (!words.empty()) text.append_field(field::verbatim, words);
    return text;
}

std::string_view Text::key() const {
    std::string_view fields = packed();
    return take_field(fields).bytes;
}

void Text::append(std::string_view bytes) {
    if (long_.empty() && bytes.size() <= short_.size() - short_size_) {
        std::ranges::copy(bytes, short_.begin() + short_size_);
        short_size_ = static_cast<std::uint8_t>(short_size_ + bytes.size());
        return;
    }
    if (long_.empty()) long_.assign(short_.data(), std::exchange(short_size_, 0));
    long_ += bytes;
}

void Text::append_field(char kind, std::string_view bytes) {
    append(bytes_of(kind));
    append(bytes_of(static_cast<std::uint32_t>(bytes.size())));
    append(bytes);
}

struct Strings::State {
    Path folder;
    ErrorSink report;
    /// The game's, English first.
    std::vector<StringTable> tables{{.file = "the game's code", .tag = "en", .entries = {}}};
    StringTable chinese{.file = "Greenroom's zh-CN.json", .tag = "zh-CN", .entries = {}};
    /// The keys that have been used as patterns or markup themselves.
    StringTable source = tables.front();
    /// The tables to look in, in order.
    std::vector<StringTable*> chain;
    Cache recent;
    Cache older;

    void add_table(const Path& file) {
        const auto tag = detail::language_tag(to_utf8(file.stem()));
        const auto json =
            tag ? read_file(file) : fail("{}: the name is not a language code, such as fr or zh-CN", to_utf8(file));
        if (!json) {
            report(json.error());
            return;
        }
        auto table = std::ranges::find(tables, *tag, &StringTable::tag);
        if (table == tables.end()) table = tables.emplace(table);
        table->file = to_utf8(file);
        table->tag = *tag;
        table->read(*json, report);
    }

    void choose(StringTable& table) {
        chain = {&table};
        if (table.tag.starts_with("zh") && detail::nearest_language(table.tag, {&chinese.tag, 1})) {
            const auto json = embedded::strings_zh_cn();
            if (chinese.entries.empty())
                chinese.read({reinterpret_cast<const char*>(json.data()), json.size()}, report);
            chain.push_back(&chinese);
        }
        chain.push_back(&tables.front());
        recent.clear();
        older.clear();
    }

    std::optional<std::string> look_up(StringTable& table, std::string_view key,
                                       std::span<const Message::Argument> arguments) const {
        const auto found = table.entries.find(key);
        if (found == table.entries.end()) return std::nullopt;
        auto& [pattern, message, reported] = found->second;
        if (arguments.empty()) return pattern;
        if (!message) message = Message::parse(pattern, table.tag);
        auto text = message->and_then(
            [&](const Message& parsed) { return fill_in(parsed, arguments, has_directions(pattern)); });
        if (text) return *std::move(text);
        if (!std::exchange(reported, true)) report(table.error(key, text.error().message));
        return std::nullopt;
    }

    Message::Argument take_argument(std::string_view& packed, std::vector<std::string>& untranslated) {
        const std::string_view name = take_field(packed).bytes;
        const auto [kind, bytes] = take_field(packed);
        if (kind == field::integer) return {name, from_bytes<std::int64_t>(bytes)};
        if (kind == field::real) return {name, from_bytes<double>(bytes)};
        return {name, kind == field::text ? compose(bytes, untranslated) : detail::code_plain(bytes)};
    }

    [[nodiscard]] bool lacks(std::string_view key) const {
        const std::string& tag = chain.front()->tag;
        const auto has = [&](const StringTable* table) { return table->tag != "en" && table->entries.contains(key); };
        return tag != "en" && !tag.starts_with("en-") && std::ranges::none_of(chain, has);
    }

    /// The words, with their tags coded.
    std::string compose(std::string_view packed, std::vector<std::string>& untranslated) {
        const auto [kind, key] = take_field(packed);
        if (kind == field::verbatim) return detail::code_plain(key);
        std::vector<Message::Argument> arguments;
        while (!packed.empty()) arguments.push_back(take_argument(packed, untranslated));
        if (lacks(key) && detail::has_letters(key, !arguments.empty())) untranslated.emplace_back(key);
        for (StringTable* table : chain) {
            if (auto text = look_up(*table, key, arguments)) return *std::move(text);
        }
        if (arguments.empty() && !key.contains('[')) return detail::code_plain(key);
        if (!source.entries.contains(key)) source.add(key, key, report);
        return look_up(source, key, arguments).value_or(detail::code_plain(key));
    }

    const Translation& find(std::string_view packed) {
        if (const auto found = recent.find(packed); found != recent.end()) return found->second;

        const auto old = older.find(packed);
        auto node = old == older.end() ? Cache::node_type() : older.extract(old);
        if (recent.size() >= most_recent) {
            std::swap(recent, older);
            recent.clear();
        }
        if (node) return recent.insert(std::move(node)).position->second;
        Translation made;
        made.text = detail::decode(compose(packed, made.untranslated));
        return recent.emplace(packed, std::move(made)).first->second;
    }
};

Strings::Strings(const Path& folder, ErrorSink on_error) : state_(std::make_unique<State>()) {
    state_->folder = folder;
    state_->report = on_error ? std::move(on_error) : [](const Error&) {};
    for (const Path& file : tables_in(folder)) state_->add_table(file);
    std::ranges::sort(state_->tables | std::views::drop(1), {}, &StringTable::tag);
    state_->choose(state_->tables.front());
}

Strings::~Strings() = default;

const Path& Strings::folder() const { return state_->folder; }

Result<> Strings::reload() {
    Result<> outcome;
    Strings fresh(folder(), [&](const Error& error) { outcome = fail(error); });
    if (!outcome) return outcome;
    fresh.state_->report = state_->report;
    std::ignore = fresh.set_language(language()); // English, if its table has been removed
    std::swap(state_, fresh.state_);
    return {};
}

std::vector<Strings::Language> Strings::languages() const {
    std::vector<Language> offered;
    for (const StringTable& table : state_->tables) offered.push_back({table.tag, detail::own_name(table.tag)});
    return offered;
}

const std::string& Strings::language() const { return state_->chain.front()->tag; }

Result<> Strings::set_language(std::string_view code) {
    if (code == language()) return {};
    const auto tags = state_->tables | std::views::transform(&StringTable::tag) | std::ranges::to<std::vector>();
    const auto nearest = detail::nearest_language(code, tags);
    if (!nearest) {
        return fail("there is no language '{}'; the game has {}", code, listed(tags));
    }
    state_->choose(state_->tables[*nearest]);
    return {};
}

const RichText& Strings::translate(const Text& text) const {
    const Translation& translation = state_->find(text.packed());
    if (on_untranslated) std::ranges::for_each(translation.untranslated, std::ref(on_untranslated));
    return translation.text;
}

} // namespace gr
