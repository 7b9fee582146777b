#include "document.hpp"

#include <pugixml.hpp>

#include <deque>

namespace gr::tiled {

struct Document::XmlParser {
    Document& document;
    pugi::xml_document xml;
    std::deque<std::string> joined;

    /// The oldest encoding has an element for each cell.
    std::string_view csv_of_tiles(const pugi::xml_node& data) {
        std::string& csv = joined.emplace_back();
        for (const pugi::xml_node& tile : data.children("tile"))
            csv.append(tile.attribute("gid").as_string("0")) += ',';
        return csv;
    }

    void add(const pugi::xml_node& element, int depth) {
        const auto offset = static_cast<std::uint32_t>(element.offset_debug());
        const std::string_view name = element.name();
        const bool of_tiles = (name == "data" || name == "chunk") && element.child("tile");
        const std::string_view text = of_tiles ? csv_of_tiles(element) : element.text().get();

        const std::size_t opened = document.open({name, text, offset, 0, Value::Kind::record}, depth);
        for (const pugi::xml_attribute& attribute : element.attributes())
            document.open({attribute.name(), attribute.value(), offset, 0, Value::Kind::text}, depth);
        for (const pugi::xml_node& inner : element.children()) {
            if (inner.type() == pugi::node_element && !of_tiles) add(inner, depth + 1);
        }
        document.close(opened);
    }
};

void Document::parse_xml() {
    // The library takes memory for every element and attribute, so they are counted first. An end tag is neither.
    std::size_t count = 0;
    for (const char mark : {'<', '='}) {
        for (std::size_t at = bytes_.find(mark); at != std::string::npos; at = bytes_.find(mark, at + 1)) {
            if (bytes_[at + 1] != '/') check_count(++count, at);
        }
    }

    // One look at the whole file is quicker than one at each value, but a character reference can spell anything.
    const bool surely_utf8 = is_utf8(bytes_) && !bytes_.contains("&#");

    const auto parser = std::make_shared<XmlParser>(*this);
    parser_ = parser;
    const pugi::xml_parse_result result = parser->xml.load_buffer_inplace(
        bytes_.data(), bytes_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_merge_pcdata);
    offsets_hold_ = result.encoding == pugi::encoding_utf8;
    if (result.status == pugi::status_no_document_element) refuse_at(0, "it is neither XML nor JSON in UTF-8");
    if (!result) {
        const bool cut = offsets_hold_ && static_cast<std::size_t>(result.offset) + 1 >= bytes_.size();
        refuse_at(result.offset, cut ? "the XML is cut short" : format("bad XML: {}", result.description()));
    }

    const pugi::xml_node top = parser->xml.document_element();
    for (pugi::xml_node extra = top.next_sibling(); extra; extra = extra.next_sibling()) {
        if (extra.type() == pugi::node_element) refuse_at(extra.offset_debug(), "bad XML: there is more after its end");
    }
    values_.reserve(count);
    parser->add(top, 0);
    if (offsets_hold_) parser->xml.reset(); // all its text is in the file's own bytes
    if (surely_utf8 && offsets_hold_) return;
    for (const Value& value : values_) {
        if (!is_utf8(value.text)) refuse(value, "it is not in UTF-8");
    }
}

} // namespace gr::tiled
