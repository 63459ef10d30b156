#include "model/race/rules/Design.h"

#include "model/race/rules/Odds.h"

#include <algorithm>

namespace parlour::race {

std::optional<Kind> paintOf(Tool tool)
{
    switch (tool) {
    case Tool::Plain: return Kind::Plain;
    case Tool::BackOne: return Kind::BackOne;
    case Tool::MissTurn: return Kind::MissTurn;
    case Tool::ToStart: return Kind::ToStart;
    default: return std::nullopt;
    }
}

std::expected<Board, EditRefusal> edited(const Board& board, Tool tool, Square square)
{
    std::vector<Kind> between(board.kinds().begin() + 1, board.kinds().end() - 1);
    if (tool == Tool::Insert) {
        if (board.size() == Board::maxSquares)
            return std::unexpected(EditRefusal::TooLong);
        between.insert(between.begin() + std::min<std::ptrdiff_t>(square.number, std::ssize(between)),
                       Kind::Plain);
    } else if (square == Square{0} || square >= board.finish()) {
        return std::unexpected(EditRefusal::StartAndFinishStay);
    } else if (const auto kind = paintOf(tool)) {
        between[square.number - 1] = *kind;
    } else {
        between.erase(between.begin() + square.number - 1);
    }
    return Board(between);
}

std::pair<double, double> meanRoundsFor(GameLength length)
{
    return length == GameLength::Short    ? std::pair(5, 8)
           : length == GameLength::Medium ? std::pair(11, 16)
                                          : std::pair(21, 30);
}

Board surpriseBoard(GameLength length, const DiceSource& dice)
{
    const int squares = length == GameLength::Short ? 18 : length == GameLength::Medium ? 35 : 60;
    const auto [least, most] = meanRoundsFor(length);
    const auto anyKind = [&dice] {
        const int sum = dice().pips() + dice().pips();
        return sum == 3 ? Kind::ToStart : sum == 6 ? Kind::BackOne : sum == 9 ? Kind::MissTurn : Kind::Plain;
    };

    // One board in a few will do. The bound only guards against dice that are not random.
    std::vector<Kind> between(squares - 2);
    for (int attempt = 0; attempt < 1000; ++attempt) {
        std::ranges::generate(between, anyKind);
        Board board(between);
        const auto has = [&](Kind kind) { return std::ranges::count(between, kind) > 0; };
        if (findWall(board) || !has(Kind::ToStart) || !has(Kind::BackOne) || !has(Kind::MissTurn))
            continue;
        if (const double mean = Odds::of(board)->meanRounds(); mean >= least && mean <= most)
            return board;
    }
    return Board(std::vector(squares - 2, Kind::Plain));
}

} // namespace parlour::race
