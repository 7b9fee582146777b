#include "config.hpp"

int main(int argc, char** argv) {
    gr::Path level;
    return gr::run(argc, argv, platformer_config(level));
}
