#include "model/race/rules/Design.h"

#include "model/race/rules/Odds.h"
#include "model/race/rules/Trap.h"

#include <algorithm>

namespace parlour::race {

std::optional<Kind> paintOf(Tool tool)
{
    switch (tool) {
    case Tool::Plain: return Kind::Plain;
    case Tool::BackOne: return Kind::BackOne;
    case Tool::MissTurn: return Kind::MissTurn;
    case Tool::ToStart: return Kind::ToStart;
    case Tool::Spring: return Kind::Spring;
    case Tool::RollAgain: return Kind::RollAgain;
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

Board blankBoard(Square finish)
{
    return Board(std::vector(finish.number - 1, Kind::Plain));
}

std::pair<double, double> meanRoundsFor(GameLength length)
{
    return length == GameLength::Short    ? std::pair(5, 8)
           : length == GameLength::Medium ? std::pair(11, 16)
                                          : std::pair(21, 30);
}

Board surpriseBoard(GameLength length, const DiceSource& dice)
{
    const int squares = length == GameLength::Short ? 24 : length == GameLength::Medium ? 40 : 70;
    const auto [least, most] = meanRoundsFor(length);
    const auto anyKind = [&dice] {
        switch (dice().pips() + dice().pips()) {
        case 2: return Kind::ToStart;
        case 4: return Kind::MissTurn;
        case 5: return Kind::BackOne;
        case 10: return Kind::Spring;
        case 11: return Kind::RollAgain;
        default: return Kind::Plain;
        }
    };

    // One board in a few will do. The bound only guards against dice that are not random.
    std::vector<Kind> between(squares - 2);
    for (int attempt = 0; attempt < 1000; ++attempt) {
        std::ranges::generate(between, anyKind);
        Board board(between);
        const auto has = [&](Kind kind) { return std::ranges::count(board.kinds(), kind) > 0; };
        if (!std::ranges::all_of(allKinds, has) || findTrap(board))
            continue;
        if (const double mean = Odds::of(board)->meanRounds(); mean >= least && mean <= most)
            return board;
    }
    return blankBoard({squares - 1});
}

} // namespace parlour::race
