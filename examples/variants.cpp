// Five variants in C++11. For each it tries a move that only the variant's own rule forbids, then
// solves a puzzle.
#include <iostream>
#include <map>
#include <string>
#include <sudoku.h>
#include <vector>

struct Group {
    std::vector<int> cells;
    int sum;
    int kind;
};

// Makes a group of each letter in a drawing of the board. Sums go to a, b, c... in turn.
static std::vector<Group> drawn(const std::string &drawing, const std::vector<int> &sums = {})
{
    std::map<char, std::vector<int>> letters;
    for (size_t cell = 0; cell < drawing.size(); cell++)
        letters[drawing[cell]].push_back(static_cast<int>(cell));

    std::vector<Group> groups;
    for (const auto &letter : letters) {
        const int sum = sums.empty() ? 0 : sums.at(groups.size());
        groups.push_back({letter.second, sum, SUDOKU_GROUP_DISTINCT});
    }
    return groups;
}

static std::vector<Group> diagonals(int side)
{
    Group down = {}, up = {};
    for (int row = 0; row < side; row++) {
        down.cells.push_back(row * side + row);
        up.cells.push_back(row * side + side - 1 - row);
    }
    return {down, up};
}

// Tries digit in cell. Returns whether the puzzle has exactly one solution.
static bool play(const char *name, sudoku_rules rules, const std::vector<Group> &groups,
                 std::string board, int cell, int digit)
{
    // The library borrows these, and the cells that they point to, only during each call.
    std::vector<sudoku_group> views;
    for (const Group &group : groups) {
        const int count = static_cast<int>(group.cells.size());
        views.push_back({group.cells.data(), count, group.sum, group.kind, 0});
    }
    rules.groups = views.data();
    rules.group_count = static_cast<int>(views.size());

    std::cout << name << '\n';
    sudoku_report report;
    if (sudoku_check_move(&rules, board.data(), board.size(), SUDOKU_TEXT, cell / rules.side,
                          cell % rules.side, digit, &report) != SUDOKU_OK)
        std::cout << "  refused: " << report.message << '\n';

    // A limit of 2 asks whether the solution is unique. It is written over the puzzle.
    const int status = sudoku_find_solutions(&rules, board.data(), board.size(), SUDOKU_TEXT, 2, 0,
                                             &board[0], nullptr);
    if (status != SUDOKU_OK) {
        std::cerr << name << ": " << sudoku_status_text(status) << '\n';
        return false;
    }
    std::cout << "  solved:";
    for (size_t start = 0; start < board.size(); start += rules.side)
        std::cout << ' ' << board.substr(start, rules.side);
    std::cout << '\n';
    return true;
}

int main()
{
    sudoku_rules six = {};
    six.side = 6;
    six.box_width = 3;
    six.box_height = 2;
    bool unique = play("6x6", six, {}, "1....3" "..5.4." "..1..." "...6.." ".2.4.." "4....6", 1, 5);

    sudoku_rules classic = {};
    classic.side = 9;
    unique &= play("diagonal", classic, diagonals(9),
                   ".6......." "...246..." "..2...4.3"
                   ".......7." "..3...9.." ".5......."
                   "1.9...5.." "...153..." ".......2.", 0, 5);

    // A jigsaw's regions take the place of boxes.
    sudoku_rules no_boxes = {};
    no_boxes.side = 6;
    no_boxes.flags = SUDOKU_NO_BOXES;
    const auto regions = drawn("aaaabb"
                               "acabbb"
                               "cccddb"
                               "ccdddf"
                               "eeedff"
                               "eeefff");
    unique &= play("jigsaw", no_boxes, regions,
                   "....3." "..25.." "..5..." "...4.." "..36.." ".1....", 0, 2);

    // A killer's cages come on top of the boxes, and need no givens.
    const auto cages = drawn("abbcde"
                             "afbcde"
                             "gfhhii"
                             "gjhkii"
                             "jjjkll"
                             "mmmmnn", {5, 11, 8, 5, 8, 8, 10, 12, 14, 14, 3, 7, 13, 8});
    unique &= play("killer", six, cages, std::string(36, '.'), 0, 6);

    // Lines list their cells in order: a thermometer from its bulb, an arrow from its circle.
    const Group thermometer = {{31, 25, 19, 20, 26}, 0, SUDOKU_GROUP_RISING};
    const Group arrow = {{4, 3, 9}, 0, SUDOKU_GROUP_ARROW};
    const std::string lined = "......" "..5..." "....2." "......" "...4.." "...2..";
    unique &= play("thermometer and arrow", six, {thermometer, arrow}, lined, 31, 3);
    return unique ? 0 : 1;
}
