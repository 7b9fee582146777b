#include "child.hpp"
#include "report.hpp"
#include "suites.hpp"

#include <greenroom/core/file.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

namespace bench {
namespace {

enum Status { fine = 0, suite_failed = 1, bad_option = 2 };

struct Options {
    std::string filter;
    std::string json_file;
    std::string suite;
};

Status refuse(std::string_view why) {
    std::cerr << why << '\n';
    return bad_option;
}

Status save(const Options& options, std::span<const Row> rows) {
    if (options.json_file.empty()) return fine;
    const auto written = gr::write_file(gr::to_path(options.json_file), to_json(rows));
    return written ? fine : refuse(written.error().message);
}

Status run_one_suite(const Options& options, std::span<const Suite> suites) {
    const auto suite = std::ranges::find(suites, options.suite, &Suite::name);
    if (suite == suites.end()) return refuse(gr::format("There is no suite called '{}'.", options.suite));
    Runner runner(options.filter);
    suite->run(runner);
    if (options.json_file.empty()) std::cout << to_table(runner.rows());
    return save(options, runner.rows());
}

Status refuse_filter(std::string_view filter, std::span<const Suite> suites) {
    std::string names;
    for (const Suite& suite : suites)
        for (const std::string& name : suite.benchmarks) names += "\n  " + name;
    return refuse(gr::format("No benchmark matches '{}'. These exist:{}", filter, names));
}

Status run_all_suites(const Options& options, std::span<const Suite> suites) {
    std::vector<Row> rows;
    std::string omissions;
    Status status = fine;
    for (const Suite& suite : suites) {
        if (!suite.matches(options.filter)) continue;
        if (suite.needs_display && !can_have_display()) {
            omissions += gr::format("Suite {} was left out: it needs a display, or xvfb-run.\n", suite.name);
        } else if (const auto found = run_in_child(suite, options.filter)) {
            rows.append_range(*found);
        } else {
            omissions += gr::format("Suite {} failed: {}.\n", suite.name, found.error().message);
            status = suite_failed;
        }
    }
    if (rows.empty() && omissions.empty()) return refuse_filter(options.filter, suites);

    if (!rows.empty()) std::cout << to_table(rows) << std::flush;
    std::cerr << omissions;
    return std::max(status, save(options, rows));
}

} // namespace
} // namespace bench

int main(int argc, char** argv) try {
    bench::Options options;
    CLI::App app("Measures Greenroom beside its peers. A ratio above 1 means that Greenroom leads.");
    app.add_option("filter", options.filter, "Run only the benchmarks whose name contains this");
    app.add_option("--json", options.json_file, "Also write the rows to this file")->type_name("FILE");
    app.add_option("--suite", options.suite, "Run one suite in this process and environment, as a profiler needs");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? bench::fine : bench::bad_option;
    }

    const auto suites = bench::all_suites();
    return options.suite.empty() ? bench::run_all_suites(options, suites) : bench::run_one_suite(options, suites);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return bench::suite_failed;
}
