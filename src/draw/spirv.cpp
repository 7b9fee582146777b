#include "spirv.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <span>

namespace gr::detail {
namespace {

using Word = std::uint32_t;

// The numbers are those of the SPIR-V specification.
constexpr Word magic = 0x07230203;
constexpr std::size_t header_words = 5;
constexpr Word offset_decoration = 35;
constexpr Word private_storage = 6;
constexpr Word function_storage = 7;
enum Operation : std::uint16_t {
    name = 5,
    member_name = 6,
    type_int = 21,
    type_float = 22,
    type_vector = 23,
    type_struct = 30,
    type_pointer = 32,
    function_end = 56,
    variable = 59,
    member_decorate = 72,
};

/// What the build calls the block that it gathers a shader's uniforms into.
constexpr std::string_view block_name = "gr_parameters";

std::string text_of(std::span<const Word> words) {
    const std::string_view bytes(reinterpret_cast<const char*>(words.data()), words.size_bytes());
    return std::string(bytes.substr(0, bytes.find('\0')));
}

class Reader {
public:
    void take(Word operation, std::span<const Word> operands) {
        if (operands.size() < 2) return;
        const Word id = operands[0];
        const Word third = operands.size() > 2 ? operands[2] : 0;
        switch (operation) {
        case name: names_[id] = text_of(operands.subspan(1)); break;
        case member_name:
            if (is_block(id)) members_[operands[1]].name = text_of(operands.subspan(2));
            break;
        case member_decorate:
            if (is_block(id) && third == offset_decoration) members_[operands[1]].offset = operands.back() / 4;
            break;
        case type_int: types_[id] = operands[1] != 32 ? "" : third != 0 ? "int" : "bool"; break; // as a block keeps one
        case type_float: types_[id] = operands[1] == 32 ? "float" : ""; break;
        case type_vector: types_[id] = types_[operands[1]] == "float" ? gr::format("vec{}", third) : ""; break;
        case type_struct:
            for (Word member = 0; is_block(id) && member + 1 < operands.size(); ++member)
                members_[member].type = types_[operands[member + 1]];
            break;
        case type_pointer: pointees_[id] = third; break;
        case variable:
            if (third != private_storage && third != function_storage && !is_block(pointees_[id])) {
                const std::string& called = names_[operands[1]];
                outside_.push_back(called.empty() ? names_[pointees_[id]] : called);
            }
            break;
        default: break;
        }
    }

    Result<> describe(ShaderCode& code) const {
        for (const std::string& called : outside_) {
            if (!called.starts_with("gr_") && !called.starts_with("gl_"))
                return fail("'{}': a shader can have plain uniforms, but no sampler, block, input or output", called);
        }
        for (const auto& [index, parameter] : members_) {
            if (parameter.type.empty())
                return fail("uniform '{}': its type must be bool, int, float, vec2, vec3 or vec4", parameter.name);
            if (parameter.offset >= ShaderCode::most_parameter_words)
                return fail("its uniforms take more than {} bytes", ShaderCode::most_parameter_words * sizeof(Word));
            code.parameters.push_back(parameter);
            // No uniform crosses a boundary of four words.
            code.parameter_words = std::max(code.parameter_words, parameter.offset / 4 * 4 + 4);
        }
        return {};
    }

private:
    [[nodiscard]] bool is_block(Word id) const { return names_.contains(id) && names_.at(id) == block_name; }

    std::map<Word, std::string> names_;
    /// As GLSL spells them, if a parameter can have them.
    std::map<Word, std::string> types_;
    std::map<Word, Word> pointees_;
    std::map<Word, ShaderCode::Parameter> members_;
    /// The variables that the pipeline has to provide.
    std::vector<std::string> outside_;
};

} // namespace

Result<ShaderCode> read_spirv(std::string_view bytes) {
    const auto damaged = [] { return fail("what the build made of it is damaged"); };
    if (bytes.size() % sizeof(Word) != 0 || bytes.size() <= header_words * sizeof(Word)) return damaged();
    ShaderCode code{.spirv = std::vector<Word>(bytes.size() / sizeof(Word))};
    std::memcpy(code.spirv.data(), bytes.data(), bytes.size());
    if (code.spirv.front() != magic || code.spirv.back() != (1 << 16 | function_end)) return damaged();

    Reader reader;
    for (std::span rest = std::span<const Word>(code.spirv).subspan(header_words); !rest.empty();) {
        const std::size_t length = rest.front() >> 16;
        if (length == 0 || length > rest.size()) return damaged();
        reader.take(rest.front() & 0xffff, rest.subspan(1, length - 1));
        rest = rest.subspan(length);
    }
    return reader.describe(code).transform([&] { return std::move(code); });
}

} // namespace gr::detail
