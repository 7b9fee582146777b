#pragma once

#include <greenroom/core/color.hpp>
#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/tiled/limits.hpp>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gr::tiled {

/// Unwinds the reader. It never leaves the module: `guarded` makes a Result of it.
struct Refusal {
    Error error;
};

template <class Read>
auto guarded(const Read& read) -> Result<decltype(read())> {
    try {
        if constexpr (std::is_void_v<decltype(read())>) {
            read();
            return {};
        } else {
            return read();
        }
    } catch (Refusal& refusal) {
        return fail(std::move(refusal.error));
    }
}

/// An element or attribute of XML, or a value of JSON. Those inside it follow it in the document.
struct Value {
    enum class Kind : std::uint8_t {
        /// An attribute or a string.
        text,
        /// A JSON number, true or false.
        literal,
        null,
        /// An element or a JSON object.
        record,
        list,
        /// A layer's data that the file writes number by number. Its text is their CSV.
        numbers,
    };

    std::string_view name;
    std::string_view text;
    /// Where it starts in the file.
    std::uint32_t offset = 0;
    /// How many values are inside it, at any depth.
    std::uint32_t inside : 24 = 0;
    Kind kind = Kind::text;
};

class Node;

/// A file of either syntax as one kind of tree.
class Document {
public:
    /// Takes its size from `bytes_left`.
    Document(const Path& file, const Limits& limits, std::size_t& bytes_left);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// The outermost record, which has to be a `what`: "map", "tileset", "template" or "world".
    [[nodiscard]] Node root(std::string_view what) const;
    [[nodiscard]] const Path& file() const { return file_; }
    [[nodiscard]] const std::shared_ptr<const Path>& folder() const { return folder_; }
    [[nodiscard]] bool json() const { return json_; }

    /// Names the file, the line, and the layer, object or the like that the value is part of.
    [[noreturn]] void refuse(const Value& value, std::string_view cause) const;

private:
    struct XmlParser;
    struct JsonParser;

    void parse_xml();
    void parse_json();
    /// Adds a value at a depth. Those added until `close` is given the result are inside it.
    std::size_t open(const Value& value, int depth);
    void close(std::size_t opened);
    void check_count(std::size_t values, std::size_t offset) const;
    [[noreturn]] void refuse_at(std::size_t offset, std::string_view cause) const;

    Path file_;
    std::shared_ptr<const Path> folder_;
    Limits limits_;
    std::string bytes_;
    bool json_ = false;
    /// Whether offsets count the file's own bytes, which they do not once it is converted from another encoding.
    bool offsets_hold_ = true;
    std::vector<Value> values_;
    /// Owns the text that values show and `bytes_` does not hold.
    std::shared_ptr<void> parser_;
};

/// A view of a value that may be missing. Each way to read it refuses one of the wrong type; where there is no
/// fallback, it refuses a missing one too.
class Node {
public:
    Node(const Document& document, const Value& value) : document_(&document), value_(&value) {}

    explicit operator bool() const { return key_.empty(); }
    [[nodiscard]] const Document& document() const { return *document_; }
    [[nodiscard]] bool json() const { return document_->json(); }
    [[nodiscard]] std::string_view name() const { return *this ? value_->name : key_; }
    [[nodiscard]] bool is(Value::Kind kind) const { return *this && value_->kind == kind; }

    /// An attribute, a child element or a member. Everything inside a missing record is missing.
    Node operator[](std::string_view key) const;
    /// Itself, which must not be missing.
    [[nodiscard]] Node required() const;
    /// All that is directly inside it.
    [[nodiscard]] std::vector<Node> children() const;
    /// The records of a sequence. JSON has them in a list called `plural`; XML has elements called `singular`, either
    /// here or in an element called `plural`.
    [[nodiscard]] std::vector<Node> each(std::string_view plural, std::string_view singular) const;
    /// An element's text, a string, or a layer's numbers.
    [[nodiscard]] std::string_view content() const { return required().value_->text; }

    [[nodiscard]] std::string_view text(std::optional<std::string_view> fallback = {}) const;
    [[nodiscard]] bool flag(std::optional<bool> fallback = {}) const;
    [[nodiscard]] double real() const;
    /// No larger than a billion, so that sums and products stay finite.
    [[nodiscard]] double precise_number(std::optional<double> fallback = {}) const;
    [[nodiscard]] float number(std::optional<float> fallback = {}) const {
        return static_cast<float>(precise_number(fallback));
    }
    [[nodiscard]] std::int64_t wide_integer(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] int integer(int least, int most, std::optional<int> fallback = {}) const;
    /// Nothing if it is missing or empty.
    [[nodiscard]] std::optional<Color> color() const;
    /// The place of its text among the names; 0 if it is missing or empty.
    [[nodiscard]] std::size_t choice(std::initializer_list<std::string_view> names) const;
    /// A file that it names, resolved.
    [[nodiscard]] Path file() const;

    template <class... Args>
    [[noreturn]] void refuse(std::format_string<const Args&...> pattern, const Args&... args) const {
        document_->refuse(*value_, gr::format(pattern, args...));
    }
    /// "'width' is 'ten', but should be a number"
    [[noreturn]] void expected(std::string_view what) const;

private:
    template <class T>
    T read(std::optional<T> (*parse)(std::string_view), std::string_view what) const;

    const Document* document_;
    /// When it is missing, the record that lacks it.
    const Value* value_;
    /// Empty unless it is missing.
    std::string_view key_;
};

bool is_utf8(std::string_view text);

/// Someone else's text as part of a one-line message.
std::string quote(std::string_view text);

} // namespace gr::tiled
