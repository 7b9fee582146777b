#include "fixture.hpp"

#include <greenroom/tiled/grid.hpp>

namespace gr::test {
namespace {

using namespace tiled;

std::vector<Grid> every_kind_of_grid() {
    std::vector<Grid> grids{
        {Orientation::orthogonal}, {Orientation::isometric}, {.orientation = Orientation::oblique, .skew = {-12, 5}}};
    for (const Orientation orientation : {Orientation::staggered, Orientation::hexagonal}) {
        for (int kind = 0; kind < 4; ++kind)
            grids.push_back(
                {.orientation = orientation, .stagger_x = kind < 2, .stagger_even = kind % 2 == 0, .hex_side = 8});
    }
    for (Grid& grid : grids) {
        grid.size = {5, 7};
        grid.cell_size = {32, 20};
    }
    return grids;
}

TEST(Grid, CellsLieWhereTiledPutsThem) {
    const std::vector<Grid> grids = every_kind_of_grid();
    EXPECT_EQ(grids[0].box(Vec2i{-1, 2}), (Rect{-32, 40, 32, 20}));
    EXPECT_EQ(grids[1].box(Vec2i{1, 0}), (Rect{112, 10, 32, 20}));
    EXPECT_EQ(grids[1].project({20, 0}), (Vec2{128, 10}));
    EXPECT_EQ(grids[1].box(Recti{0, 0, 5, 7}), (Rect{0, 0, 192, 120}));
    EXPECT_EQ(grids[2].box(Vec2i{2, 0}), (Rect{52, 10, 32, 20}));
    EXPECT_EQ(grids[2].project({32, 20}), (Vec2{20, 25}));
    EXPECT_EQ(grids[6].box(Vec2i{0, -1}), (Rect{16, -10, 32, 20}));
    EXPECT_EQ(grids[7].box(Vec2i{2, 1}), (Rect{40, 30, 32, 20}));
    EXPECT_EQ(grids[7].box(Recti{0, 0, 5, 7}), (Rect{0, 0, 112, 150}));
}

TEST(Grid, APointJustUnderHalfAPixelStaysUnderIt) {
    EXPECT_EQ(snap(Grid().project({700.499999, 700.5})), (Vec2{700, 701}));
}

TEST(Grid, APixelNearACellsMiddleIsInThatCell) {
    for (const Grid& grid : every_kind_of_grid()) {
        for (int n = 0; n < 49; ++n) {
            const Vec2i cell{n % 7 - 3, n / 7 - 3};
            const Vec2 middle =
                grid.orientation == Orientation::oblique
                    ? grid.project({(cell.x + 0.5) * grid.cell_size.x, (cell.y + 0.5) * grid.cell_size.y})
                    : grid.box(cell).centre();
            for (const Vec2 away : {Vec2{14, 0}, Vec2{-14, 0}, Vec2{0, 9}, Vec2{0, -9}, Vec2{7, 4}, Vec2{-7, -4}})
                EXPECT_EQ(grid.cell_at(middle + away), cell) << name(grid.orientation);
        }
    }
}

TEST(Objects, AnAreaFindsWhatALoopOverAllFinds) {
    std::mt19937 random(2);
    const auto below = [&](unsigned limit) { return static_cast<float>(random() % limit); };
    std::vector<Object> all(500);
    std::vector<float> depths;
    for (int id = 0; Object& object : all) {
        object = {.id = id++, .bounds = {below(1000), below(1000), below(4) * below(60), below(60)}};
        depths.push_back(below(20));
    }
    const Objects objects(all, depths, {});
    std::ranges::stable_sort(all, {}, [&](const Object& object) { return depths[object.id]; });

    for (int n = 0; n < 100; ++n) {
        const Rect area{below(1000), below(1000), below(300), below(300)};
        std::vector<int> found;
        std::vector<int> expected;
        objects.for_each_in(area, [&](const Object& object) { found.push_back(object.id); });
        for (const Object& object : all) {
            if (object.bounds.overlaps(area.grown(0.5F))) expected.push_back(object.id);
        }
        EXPECT_EQ(found, expected);
    }
}

TEST(Cells, ForEachVisitsWhatWasSet) {
    Cells cells;
    cells.set({-17, 40}, Cell{7});
    cells.set({3, -1}, Cell{0x8000'0000});
    std::vector<Vec2i> places;
    cells.for_each([&](Vec2i place, Cell) {
        places.push_back(place);
        cells.set(place, Cell{});
    });
    EXPECT_EQ(places, (std::vector<Vec2i>{{-17, 40}}));
    EXPECT_EQ(cells.count(), 0U);
}

} // namespace
} // namespace gr::test
