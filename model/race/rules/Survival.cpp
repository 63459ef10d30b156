#include "model/race/rules/Survival.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace parlour::race {
namespace {

/// Where one kid may be, given that they have not finished. Nothing here subtracts, so that tiny chances keep
/// their digits.
class Whereabouts {
public:
    Whereabouts(const Board& board, Standing start)
        : m_finish(board.finish().number),
          m_chances(margin + 2 * m_finish + margin),
          m_landings(m_finish + margin)
    {
        for (int number = 1; number < m_finish; ++number) {
            const Move move = board.move({number - 1}, Die(1));
            if (move.rollsAgain() && move.slides() == 0)
                m_extraRolls.push_back({number, 0});
            else if (move.rollsAgain())
                ++m_extraRolls.back().slides;

            if (move.finishes)
                m_sprungToFinish.push_back(number);
            else if (!move.rollsAgain())
                m_rests.push_back({number, slot(Standing().after(move))});
        }
        m_chances[slot(start)] = 1;
    }

    /// Plays a round. Returns the chance that the kid finishes in it, and that they do not.
    std::pair<double, double> advance()
    {
        double* const ready = m_chances.data() + margin;
        addExtraRolls(ready);
        for (int number = 0; number < std::ssize(m_landings); ++number) {
            const double* behind = ready + number - Die::faces;
            const double chance = (behind[0] + behind[1] + behind[2] + behind[3] + behind[4] + behind[5]) *
                                  m_scale / Die::faces;
            // The shortest way over 1,000 squares is likelier than this, and denormal numbers are slow.
            m_landings[number] = chance < 1e-270 ? 0 : chance;
        }

        double* const waiting = ready + m_finish + margin;
        for (int number = 0; number < m_finish; ++number)
            ready[number] = std::exchange(waiting[number], 0) * m_scale;
        for (const Rest rest : m_rests)
            m_chances[rest.slot] += m_landings[rest.landed];

        double finishes = std::reduce(m_landings.begin() + m_finish, m_landings.end());
        for (const int number : m_sprungToFinish)
            finishes += m_landings[number];
        const double stays = std::reduce(m_chances.begin(), m_chances.end());
        m_scale = stays > 0 ? 1 / stays : 0;
        return {finishes, stays};
    }

    /// How often, in the last round, the hopping ended on each square.
    double landing(int number) const { return m_landings[number]; }

private:
    // Zeros on both sides of the squares spare the inner loop its bounds.
    static constexpr int margin = Die::faces;

    /// A square that gives another roll, and how many squares after it slide back to it.
    struct ExtraRoll {
        int number;
        int slides;
    };
    /// A square on which hopping ends the turn, and the slot in which the kid then is.
    struct Rest {
        int landed;
        int slot;
    };

    /// Makes `ready` say how often each square is rolled from in this round. An extra roll leads to a later
    /// one or back to itself, never to an earlier one, so a single pass will do.
    void addExtraRolls(double* ready) const
    {
        for (const auto [number, slides] : m_extraRolls) {
            // No kid comes here, or the board would have a trap.
            if (slides >= Die::faces)
                continue;
            double arrivals = ready[number];
            for (int behind = 1; behind <= Die::faces; ++behind)
                arrivals +=
                    ready[number - behind] * std::min(slides + 1, Die::faces + 1 - behind) / Die::faces;
            ready[number] = arrivals * Die::faces / (Die::faces - slides);
        }
    }

    int slot(Standing standing) const
    {
        return margin + standing.square.number + (standing.mustWait ? m_finish + margin : 0);
    }

    int m_finish;
    /// Ready to roll on each square, and then waiting on each.
    std::vector<double> m_chances;
    /// What `m_chances` has to be multiplied by to sum to 1.
    double m_scale = 1;
    std::vector<double> m_landings;
    std::vector<ExtraRoll> m_extraRolls;
    std::vector<Rest> m_rests;
    std::vector<int> m_sprungToFinish;
};

/// The hazards of a stretch of rounds.
struct Stretch {
    double least = 1;
    double most = 0;

    void add(double hazard)
    {
        least = std::min(least, hazard);
        most = std::max(most, hazard);
    }
    double spread() const { return most > 0 ? (most - least) / most : 1; }
};

/// How many of `kids` kids have their turn in a round, on average, before the game ends. One kid alone is
/// still out before the round with the chance `before`, and after it with the chance `after`.
double turnsInRound(int kids, double before, double after)
{
    double turns = 0;
    for (int earlier = 0; earlier < kids; ++earlier)
        turns += std::pow(after, earlier) * std::pow(before, kids - earlier);
    return turns;
}

} // namespace

std::optional<Survival> Survival::follow(const Board& board, Standing start, int kids,
                                         const std::stop_token& stop, double budget)
{
    constexpr double negligible = 1e-16;
    constexpr double settled = 1e-10;
    Survival survival;
    const int finish = board.finish().number;
    survival.m_landings.assign(board.size(), 0);
    Whereabouts kid(board, start);
    const auto countLandings = [&](double weight) {
        for (int number = 1; number < finish; ++number)
            survival.m_landings[number] += weight * kid.landing(number);
    };

    Stretch stretch;
    for (int round = 1, stretchEnd = 64;; ++round) {
        if (stop.stop_requested())
            return std::nullopt;
        const auto [hazard, stays] = kid.advance();
        const double before = survival.m_alive.back();
        const double alive = before * (hazard < 0.5 ? 1 - hazard : stays);
        survival.m_alive.push_back(alive);
        countLandings(turnsInRound(kids, before, alive));
        if (survival.m_earliestFinish == 0 && hazard > 0)
            survival.m_earliestFinish = round;
        if (alive < negligible)
            break;

        // It counts as settled once it has held for as long again as it took to get there.
        stretch.add(hazard);
        if (round < stretchEnd)
            continue;
        const bool isSpent = 2.0 * round * board.size() > budget && stretch.most > 0;
        if (stretch.spread() < settled || isSpent) {
            survival.m_tailDoubt = stretch.spread() < settled ? 0 : stretch.spread();
            survival.m_tailHazard = survival.m_tailDoubt == 0 ? hazard : (stretch.least + stretch.most) / 2;
            countLandings(std::pow(alive, kids) / survival.m_tailHazard);
            break;
        }
        stretch = {};
        stretchEnd *= 2;
    }
    survival.m_landings.back() = 1;
    return survival;
}

double Survival::after(double rounds) const
{
    if (rounds <= roundsFollowed())
        return m_alive[static_cast<std::size_t>(rounds)];
    return m_alive.back() * std::exp((rounds - roundsFollowed()) * std::log1p(-m_tailHazard));
}

} // namespace parlour::race
