#include "model/backgammon/analysis/Report.h"

namespace parlour::backgammon {

Report Report::on(const Weights& weights, Inquiry inquiry, const std::optional<Choice::Deed>& made,
                  Futures futures, const std::stop_token& stop)
{
    // A review has less room than a hint.
    const std::size_t mostPlays = made ? 4 : 6;
    Report report{std::move(inquiry)};
    const Game& game = report.inquiry.game();
    Examiner examiner(weights, stop, std::move(futures));

    const std::vector<Candidate>& ranked = report.inquiry.plays();
    for (std::size_t index = 0; index < ranked.size() && !stop.stop_requested(); ++index) {
        if (index < mostPlays || made == Choice::Deed(ranked[index].play.result)) {
            report.plays.resize(std::min(report.plays.size(), mostPlays - 1));
            report.plays.push_back(examiner.examine(game, PlayCritique{ranked[index], ranked.front()}));
        }
    }

    const auto& advice = report.inquiry.cube();
    if (advice && !game.withRoll(game.side, std::nullopt).whyNoDouble()) {
        CubeCritique critique{game.phase == Phase::Doubled ? CubeDeed::Taken : CubeDeed::Kept, *advice};
        critique.deed = made ? std::get<CubeDeed>(*made) : critique.best();
        report.cube = examiner.examine(game, critique);
    }
    report.futures = examiner.futures();
    return report;
}

} // namespace parlour::backgammon
