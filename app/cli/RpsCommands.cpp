#include "app/cli/Command.h"
#include "model/rps/formats/AnswerCheck.h"
#include "model/rps/formats/RoundWording.h"

#include <QJsonArray>

namespace parlour::rps {
namespace {

using cli::Answer;
using cli::Command;
using cli::Request;

class RpsCommands {
    Q_DECLARE_TR_FUNCTIONS(RpsCommands)

public:
    static QList<Command> all()
    {
        const Command::Argument file{"file",
                                     tr("A strategy guide, with a round such as “A Y” on each line.")};
        const QCommandLineOption skip("skip-bad-lines", tr("Leave out the lines that are no rounds."));
        return {{"rps", "score", tr("Total a strategy guide for both parts."), {file}, {skip}, score},
                {"rps",
                 "explain",
                 tr("Say what may have gone wrong in a total."),
                 {file, {"answer", tr("The total that your program gave.")}},
                 {skip},
                 explain}};
    }

private:
    static QStringList problemLines(const Guide& guide)
    {
        constexpr qint64 mostListed = 20;
        const Findings& findings = guide.findings();
        QStringList lines;
        for (qint64 index = 0; index < std::min(findings.problemCount, mostListed); ++index)
            lines << findings.problems[index].in(guide.source().name()).toString();
        if (findings.problemCount > mostListed)
            lines << tr("… and %1 more, %2 in all.")
                         .arg(findings.problemCount - mostListed)
                         .arg(findings.problemCount);
        return lines;
    }

    static Result<Noted<Guide>> readGuide(const Request& request)
    {
        const auto file = request.file();
        auto guide = file ? Guide::read(*file) : errorOf(file);
        if (!guide || guide->value.findings().problemCount == 0)
            return guide;
        const QStringList problems = problemLines(guide->value);
        if (!request.flag("skip-bad-lines"))
            return refuse(problems.join(u'\n') + u'\n' +
                          tr("Mend such lines, or leave them out with --skip-bad-lines."));
        guide->notes << problems << tr("The totals leave out these lines.");
        return guide;
    }

    static QJsonArray toJson(const std::vector<Mistake>& mistakes)
    {
        QJsonArray list;
        for (const Mistake& mistake : mistakes) {
            QJsonObject entry{{"part", mistake.part == Part::One ? 1 : 2}, {"message", mistake.message}};
            if (mistake.table) {
                QJsonArray scores;
                std::ranges::for_each(mistake.table->scores, [&](int score) { scores << score; });
                entry["table"] = scores;
            }
            list << entry;
        }
        return list;
    }

    static Result<Answer> explain(const Request& request)
    {
        const auto answer = request.parse("answer", AnswerCheck::readAnswer);
        const auto guide = answer ? readGuide(request) : errorOf(answer);
        if (!guide)
            return errorOf(guide);

        const Diagnosis diagnosis = AnswerCheck::diagnose(guide->value, *answer);
        QStringList lines{diagnosis.summary.toString()};
        for (const Mistake& mistake : diagnosis.mistakes) {
            lines << "- " + AnswerCheck::sentence(mistake);
            if (mistake.table)
                lines << "  " + AnswerCheck::wrongCells(mistake);
        }
        if (!diagnosis.guesses.empty())
            lines << tr("Only a guess, one mistyped score:");
        for (const Mistake& guess : diagnosis.guesses)
            lines << "- " + AnswerCheck::sentence(guess);

        const QJsonValue matches = !diagnosis.matches               ? QJsonValue()
                                   : diagnosis.matches == Part::One ? "part1"
                                                                    : "part2";
        return Answer{{{"matches", matches},
                       {"mistakes", toJson(diagnosis.mistakes)},
                       {"guesses", toJson(diagnosis.guesses)},
                       {"message", diagnosis.summary.toString()}},
                      lines.join(u'\n'),
                      guide->notes};
    }

    static Result<Answer> score(const Request& request)
    {
        const auto guide = readGuide(request);
        if (!guide)
            return errorOf(guide);
        const Tally& tally = guide->value.tally();
        return Answer{{{"rounds", qint64{tally.count()}},
                       {"part1", qint64{tally.total(Part::One)}},
                       {"part2", qint64{tally.total(Part::Two)}},
                       {"skipped", guide->value.findings().problemCount}},
                      RoundWording::totals(tally),
                      guide->notes};
    }
};

} // namespace
} // namespace parlour::rps

namespace parlour::cli {

QList<Command> rpsCommands()
{
    return rps::RpsCommands::all();
}

} // namespace parlour::cli
