#include "app/cli/GameCommand.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/rules/Judge.h"
#include "model/backgammon/wording/ArgumentWording.h"
#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/GameWording.h"
#include "model/backgammon/wording/MoveWording.h"
#include "model/backgammon/wording/ReviewWording.h"

#include <QJsonArray>

namespace parlour::backgammon {
namespace {

using cli::Answer;
using cli::Command;
using cli::Request;

/// In the order of `CubeDeed`.
QStringList deedCodes()
{
    return {"no-double", "double", "take", "drop"};
}

QString codeOf(CubeDeed deed)
{
    return deedCodes().at(static_cast<int>(deed));
}

QJsonObject jsonOf(const Finding& finding)
{
    QJsonArray ideas;
    for (const Idea idea : ideasOf(finding))
        ideas << ArgumentWording::code(idea);
    QJsonObject json{{"cost", rounded(costOf(finding))},
                     {"grade", ReviewWording::code(gradeOf(costOf(finding)))},
                     {"ideas", ideas},
                     {"message", ReviewWording::explanation(finding).toString()}};
    if (const auto* play = std::get_if<PlayFinding>(&finding)) {
        json["played"] = Notation::write(play->critique.made.play.steps());
        json["best"] = Notation::write(play->critique.best.play.steps());
    } else {
        const CubeCritique& critique = std::get<CubeFinding>(finding).critique;
        json["played"] = codeOf(critique.deed);
        json["best"] = codeOf(critique.best());
    }
    return json;
}

class ReviewCommands {
    Q_DECLARE_TR_FUNCTIONS(ReviewCommands)

public:
    static Command explain()
    {
        return {"backgammon",
                "explain",
                tr("Say what a play or a cube decision costs, and why."),
                {GameCommand::position(),
                 {"play", tr("A whole play such as '8/5 6/5', or double, no-double, take or drop.")}},
                {GameCommand::dice(), GameCommand::turn()},
                GameCommand::withGame(explainOne)};
    }

    static Command review()
    {
        return {"backgammon",
                "review",
                tr("Rate both players of a match, and explain their mistakes."),
                {{"file", tr("A match: .mat, .gam, .sgf or .xg.")}},
                {{"match", tr("Which match of a file that holds several, counting from 1."), "N"}},
                reviewAll};
    }

private:
    static Result<Choice> readCubeChoice(const Game& given, CubeDeed deed)
    {
        const Game game = given.withRoll(given.side, std::nullopt);
        if (const auto refusal = game.whyNoDouble())
            return refuse(GameWording().noDouble(game, *refusal));
        const bool isAnswer = deed == CubeDeed::Taken || deed == CubeDeed::Dropped;
        return Choice{isAnswer ? game.doubled() : game, deed};
    }

    static Result<Choice> readChoice(const Game& game, QStringView text)
    {
        const QString word = text.toString().simplified().toLower().replace(u' ', u'-');
        if (const qsizetype deed = deedCodes().indexOf(word == "pass" ? QString("drop") : word); deed >= 0)
            return readCubeChoice(game, static_cast<CubeDeed>(deed));
        if (!game.roll)
            return GameCommand::lacksDice();

        const Turn turn = game.turn();
        const auto moves = Notation::readMovesFor(turn, Scanner(text));
        if (!moves)
            return errorOf(moves);
        const auto steps = judge(turn, *moves, Extent::Whole);
        if (!steps)
            return refuse(MoveWording(turn).invalid(*moves, steps.error()).toString());
        if (steps->empty())
            return refuse(tr("No stone can move with these dice, so there is nothing to explain."));
        return Choice{game, turn.after(*steps).position()};
    }

    static QString price(const Finding& finding)
    {
        return tr("%1, costs %2")
            .arg(ReviewWording::name(gradeOf(costOf(finding))), Figures::cost(costOf(finding)));
    }

    static Result<Answer> explainOne(const Request& request, const Game& game)
    {
        if (game.position.isOver())
            return GameCommand::isOver();
        const auto choice = request.parse("play", [&](QStringView text) { return readChoice(game, text); });
        if (!choice)
            return errorOf(choice);
        const Finding finding = Examiner(shippedWeights()).examine(*choice).value();
        const Message message = ReviewWording::explanation(finding);
        return Answer{jsonOf(finding),
                      QStringList{message.headline, message.detail, price(finding)}.join(u'\n')};
    }

    static Result<Answer> reviewAll(const Request& request)
    {
        const auto file = request.file();
        if (!file)
            return errorOf(file);
        const auto choice = request.choice("match");
        if (!choice)
            return errorOf(choice);
        const auto read = MatchFile::read(file->choosing(*choice));
        if (!read)
            return errorOf(read);

        const Match& match = read->match;
        const GameWording names(match.names);
        const std::vector<Note> notes = reviewEvents(match, shippedWeights());
        const PerSide<Performance> both = performances(match, notes);
        QStringList lines;
        QJsonArray players;
        for (const Side side : bothSides) {
            const Performance& each = both[side];
            players << QJsonObject{{"name", match.names[side]},  {"decisions", each.all().decisions},
                                   {"pr", prOf(each.all())},     {"play_pr", prOf(each.plays)},
                                   {"cube_pr", prOf(each.cube)}, {"luck", rounded(each.luck)}};
            QString rating = ReviewWording::pr(each.all());
            if (const auto band = each.band())
                rating += ", " + ReviewWording::name(*band);
            lines << tr("%1: PR %2 (%3)").arg(names.name(side), rating, ReviewWording::parts(each));
        }

        Examiner examiner(shippedWeights());
        QJsonArray mistakes;
        for (const Judged& mistake : mistakesIn(match, notes)) {
            const Game& game = mistake.choice.game;
            const Finding finding = examiner.examine(mistake, notes[mistake.event]);
            QJsonObject json = jsonOf(finding);
            json["game"] = mistake.game;
            json["player"] = names.name(game.toAct());
            json["side"] = game.toAct() == Side::White ? "white" : "red";
            json["xgid"] = Xgid::write(game);
            mistakes << json;
            lines << QString()
                  << tr("Game %1, %2, %3: %4")
                         .arg(QString::number(mistake.game), names.name(game.toAct()),
                              ReviewWording::deed(mistake.choice), price(finding))
                  << Xgid::write(game) << json["message"].toString();
        }
        return Answer{{{"players", players}, {"mistakes", mistakes}},
                      lines.join(u'\n'),
                      MatchFile::notesOn(*read, choice->value_or(0))};
    }
};

} // namespace

cli::Command explainCommand()
{
    return ReviewCommands::explain();
}

cli::Command reviewCommand()
{
    return ReviewCommands::review();
}

} // namespace parlour::backgammon
