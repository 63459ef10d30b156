#include "app/cli/Command.h"
#include "model/rps/formats/AnswerCheck.h"
#include "model/rps/formats/BugFinder.h"
#include "model/rps/formats/RoundWording.h"
#include "model/rps/formats/TableWording.h"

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
        const QCommandLineOption skip("skip-bad-lines",
                                      tr("Leave out the lines that cannot be read as a round."));
        return {{"rps", "score", tr("Total a strategy guide for both parts."), {file}, {skip}, score},
                {"rps",
                 "explain",
                 tr("Say what may have gone wrong in a total."),
                 {file, {"answer", tr("The total that your program gave.")}},
                 {skip,
                  {"part", tr("The part that the total is for, 1 or 2."), "N"},
                  {"probes", tr("Your program's totals for the three probe guides."), "T1,T2,T3"}},
                 explain},
                {"rps",
                 "probe",
                 tr("Print a guide whose total shows three of a program's scores."),
                 {{"n", tr("Which one: 1, 2 or 3.")}},
                 {},
                 probe}};
    }

private:
    static QStringList problemLines(const Guide& guide)
    {
        constexpr qint64 mostListed = 20;
        const Findings& findings = guide.findings();
        QStringList lines;
        for (qint64 index = 0; index < std::min(findings.problemCount, mostListed); ++index)
            lines << findings.problems[index].error.in(guide.source().name()).toString();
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

    static QJsonArray toJson(const ScoreTable& table)
    {
        QJsonArray scores;
        for (const int score : table.scores)
            scores << score;
        return scores;
    }

    static QJsonArray toJson(const std::vector<Mistake>& mistakes)
    {
        QJsonArray list;
        for (const Mistake& mistake : mistakes) {
            QJsonObject entry{{"part", mistake.part == Part::One ? 1 : 2}, {"message", mistake.message}};
            if (mistake.table)
                entry["table"] = toJson(*mistake.table);
            list << entry;
        }
        return list;
    }

    static QStringList linesOf(const Diagnosis& diagnosis)
    {
        QStringList lines{diagnosis.summary.toString()};
        for (const Mistake& mistake : diagnosis.matches ? std::vector<Mistake>() : diagnosis.mistakes) {
            if (diagnosis.mistakes.size() > 1)
                lines << "- " + AnswerCheck::sentence(mistake);
            if (mistake.table)
                lines << "  " + TableWording::wrongCells(*mistake.table, mistake.part);
        }
        if (!diagnosis.guesses.empty())
            lines << tr("Only a guess, one mistyped score:");
        for (const Mistake& guess : diagnosis.guesses)
            lines << "- " + AnswerCheck::sentence(guess);
        if (diagnosis.isOpen())
            lines << tr("To find the bug, run your program on the guides from “rps probe 1”, 2 and 3, and "
                        "add its three totals as --probes T1,T2,T3.");
        return lines;
    }

    static QStringList linesOf(const BugReport& report)
    {
        QStringList lines{report.summary.headline};
        if (report.hasCredibleScores()) {
            lines << report.title();
            for (const Round round : allRounds)
                lines << "  " + RoundWording::line(round) + "  " +
                             TableWording::cell(report.theory->table, report.part, round);
        }
        return lines << report.summary.detail;
    }

    static Result<Answer> explain(const Request& request)
    {
        const auto total = request.parse("answer", AnswerCheck::readAnswer);
        const auto number = total ? request.number("part", 1, 2) : errorOf(total);
        const auto guide = number ? readGuide(request) : errorOf(number);
        if (!guide)
            return errorOf(guide);
        const auto part = *number ? std::optional(static_cast<Part>(**number - 1)) : std::nullopt;

        const Diagnosis diagnosis = AnswerCheck::diagnose(guide->value, *total, part);
        const QJsonValue matches = !diagnosis.matches               ? QJsonValue()
                                   : diagnosis.matches == Part::One ? "part1"
                                                                    : "part2";
        Answer answer{{{"matches", matches},
                       {"mistakes", toJson(diagnosis.mistakes)},
                       {"guesses", toJson(diagnosis.guesses)},
                       {"message", diagnosis.summary.toString()}},
                      linesOf(diagnosis).join(u'\n'),
                      guide->notes};
        if (!request.has("probes"))
            return answer;

        const auto probes = request.parse("probes", BugFinder::readTotals);
        if (!probes)
            return errorOf(probes);
        const BugReport report = BugFinder::find(guide->value, *total, *probes, part);
        answer.json["table"] = report.theory ? toJson(report.theory->table) : QJsonValue();
        answer.json["proved"] = report.isProved;
        if (report.outweighs(diagnosis)) {
            answer.json["message"] = report.summary.toString();
            answer.plain = linesOf(report).join(u'\n');
        }
        return answer;
    }

    static Result<Answer> probe(const Request& request)
    {
        const auto given = request.text("n");
        const auto number = given ? request.number("n", 1, 3) : errorOf(given);
        if (!number)
            return errorOf(number);
        const QString guide = BugFinder::probeText(allShapes[**number - 1]);
        return Answer{{{"guide", guide}}, guide.chopped(1)};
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
