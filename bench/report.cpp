#include "report.hpp"

#include <greenroom/core/error.hpp>

#include <nlohmann/json.hpp>

#include <cmath>

namespace bench {
namespace {

/// At least three significant digits, and never an exponent.
std::string figure(double value) {
    const int decimals = value > 0 && value < 100 ? 2 - static_cast<int>(std::floor(std::log10(value))) : 0;
    return gr::format("{:.{}f}", value, decimals);
}

std::size_t widest(std::span<const Row> rows, std::string Row::* column, std::string_view heading) {
    std::size_t width = heading.size();
    for (const Row& row : rows) width = std::max(width, (row.*column).size());
    return width;
}

} // namespace

std::string to_table(std::span<const Row> rows) {
    const std::size_t name_width = widest(rows, &Row::name, "benchmark");
    const std::size_t unit_width = widest(rows, &Row::unit, "unit");
    const std::size_t peer_width = widest(rows, &Row::peer, "peer");
    const auto line = [&](const Row& row, std::string_view ours, std::string_view theirs, std::string_view ratio) {
        std::string text = gr::format("{:<{}}  {:<{}}  {:>9}  {:<{}}  {:>9}  {:>8}", row.name, name_width, row.unit,
                                      unit_width, ours, row.peer, peer_width, theirs, ratio);
        return text + (row.note.empty() ? "" : "  " + row.note) + '\n';
    };

    std::string table = line({.name = "benchmark", .unit = "unit", .peer = "peer"}, "ours", "theirs", "ratio");
    for (const Row& row : rows) table += line(row, figure(row.ours), figure(row.theirs), figure(row.ratio()) + 'x');
    return table;
}

std::string to_json(std::span<const Row> rows) {
    auto list = nlohmann::ordered_json::array();
    for (const Row& row : rows) {
        list.push_back({{"name", row.name},
                        {"unit", row.unit},
                        {"ours", row.ours},
                        {"peer", row.peer},
                        {"theirs", row.theirs},
                        {"ratio", row.ratio()}});
        if (!row.note.empty()) list.back()["note"] = row.note;
    }
    return list.dump(2) + '\n';
}

std::vector<Row> from_json(std::string_view text) {
    std::vector<Row> rows;
    for (const auto& row : nlohmann::ordered_json::parse(text))
        rows.push_back(
            {row.at("name"), row.at("unit"), row.at("ours"), row.at("peer"), row.at("theirs"), row.value("note", "")});
    return rows;
}

} // namespace bench
