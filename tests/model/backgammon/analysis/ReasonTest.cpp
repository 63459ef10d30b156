#include "model/backgammon/analysis/Adviser.h"
#include "model/backgammon/analysis/Finding.h"
#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/rules/Judge.h"
#include "model/backgammon/wording/ArgumentWording.h"
#include "model/backgammon/wording/CubeWording.h"
#include "model/backgammon/wording/Jargon.h"
#include "model/backgammon/wording/ReviewWording.h"
#include "tests/support/Checks.h"
#include "tests/support/Claims.h"
#include "tests/support/CubeClaims.h"
#include "tests/support/Stones.h"

#include <QRegularExpression>
#include <QTest>

#include <random>
#include <set>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

Finding findingOn(const QString& id, const QString& deed)
{
    const Game game = GameText::read(id).value().value;
    Choice choice{game, CubeDeed::Kept};
    if (game.roll)
        choice.deed =
            game.played(judge(game.turn(), Notation::readMoves(Scanner(deed)).value(), Extent::Whole).value())
                .position;
    else
        choice.deed = static_cast<CubeDeed>(QStringList{"no double", "double", "take", "drop"}.indexOf(deed));
    return Examiner(shippedWeights()).examine(choice).value();
}

/// A sound play gets no reason, so one that the networks price just below a mistake is taken for one.
Finding mistakeOn(const QString& id, const QString& deed)
{
    Finding finding = findingOn(id, deed);
    const auto* play = std::get_if<PlayFinding>(&finding);
    if (!play || play->critique.isBest() || gradeOf(play->critique.cost()) != Grade::Sound)
        return finding;
    PlayCritique critique = play->critique;
    critique.made.equity = critique.best.equity - leastCostOf[Grade::Doubtful] - 0.001;
    return Examiner(shippedWeights()).examine(play->game, critique);
}

/// Calls `look` with every turn of some games between two weak players, who reach all kinds of position.
void forEachTurn(int games, const std::function<void(const Game&)>& look)
{
    const DiceSource dice = fairDice(7);
    Player player(shippedWeights(), Level::Casual);
    for (int number = 0; number < games && !QTest::currentTestFailed(); ++number) {
        Game game = Game::at(Position::start());
        if (number % 2 == 1) {
            game.terms.length = 5;
            game.score = {{number % 4, 1}};
        }
        while (!game.victory) {
            game = game.withRoll(game.side, Roll::from(dice));
            look(game);
            game = game.played(player.decide(game).steps);
        }
    }
}

/// An explanation is a headline and at most two sentences, in which "point" is never a measure of equity.
void checkForm(const Message& message)
{
    const QString text = message.toString();
    QVERIFY2(message.detail.count(QRegularExpression(R"(\.( |$))")) <= 2, qPrintable(text));
    QVERIFY2(!text.contains(QRegularExpression(
                 R"(%\d|\d\.\d{3} points?|\b(0|-\d+) (stones|pips)|(?<![\d.])1 (home points|points|pips))")),
             qPrintable(text));
}

void addRowsOf(const QString& file)
{
    QTest::addColumn<QString>("id");
    QTest::addColumn<QString>("deed");
    QTest::addColumn<QString>("headline");
    for (const QString& line :
         QString(readFile(dataPath("explanations/" + file))).split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.split(u'\t');
        QTest::newRow(qPrintable(fields.at(0))) << "XGID=" + fields.at(1) << fields.at(2) << fields.at(3);
    }
}

} // namespace

/// What a decision costs, and the reason that is given.
class ReasonTest : public QObject {
    Q_OBJECT

private slots:
    void countsShots_data()
    {
        QTest::addColumn<Position>("position");
        QTest::addColumn<int>("shots");
        QTest::newRow("1 away") << stonesOn({2}, {24}) << 11;
        QTest::newRow("6 away") << stonesOn({7}, {24}) << 17;
        QTest::newRow("6 away, 4 blocked") << stonesOn({7, 5, 5}, {24}) << 16;
        QTest::newRow("7 away") << stonesOn({8}, {24}) << 6;
        QTest::newRow("12 away") << stonesOn({13}, {24}) << 3;
        QTest::newRow("two on the bar") << stonesOn({5}, {25, 25}) << 11;
        QTest::newRow("passed") << stonesOn({2}, {20}) << 0;
    }

    void countsShots()
    {
        QFETCH(Position, position);
        QTEST(Shape(position, Side::White).shots(), "shots");
    }

    void aZoneStopsAtTheEndsOfTheBoard()
    {
        QCOMPARE(Zone(24, 26).points(), Points({Point::bar(), Point(24)}));
        QCOMPARE(Zone(-2, 1).points(), Points({Point(1), Point::off()}));
    }

    void aCoverDoesNotDependOnTheOtherDie()
    {
        // Any 1 or 3 covers, though a 6 with it has to break the midpoint.
        const Shape shape(stonesOn({13, 13, 8, 8, 8, 7, 7, 6, 6, 6, 5}, {21, 21}), Side::White);
        QCOMPARE(shape.throwsThatMake(Point(5)), 20);
    }

    void namesTheRealReason_data() { addRowsOf("reasons.tsv"); }

    void namesTheRealReason()
    {
        QFETCH(QString, id);
        QFETCH(QString, deed);
        QFETCH(QString, headline);
        const Finding finding = mistakeOn(id, deed);
        VERIFY_CONTAINS(ReviewWording::explanation(finding).headline, headline);
        QCOMPARE(ArgumentWording::code(ideasOf(finding).at(0)),
                 QString(QTest::currentDataTag()).section(u',', 0, 0));
        if (const auto* play = std::get_if<PlayFinding>(&finding)) {
            QVERIFY(holdsOf(play->reasons.front(), *play));
            // A forecast may have the headline of another reason.
            QCOMPARE(play->reasons.front().isForecast(),
                     QString(QTest::currentDataTag()).contains("foreseen"));
        } else {
            QVERIFY(holdsOf(std::get<CubeFinding>(finding)));
        }
    }

    void aPlayThatWasMadeIsJudgedAsDeeplyAsTheBest_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("play");
        // At a glance each looks like a blunder. GNU Backgammon at 2-ply has 0.021 and 0.000.
        QTest::newRow("a race") << "XGID=---B-CCAB--A-C--bbbebb----:0:0:1:65:2:0:0:7:10" << "11/5 8/3";
        QTest::newRow("nearly one") << "XGID=--CBBBC-A---cB-a-a-cbab-b-:0:0:-1:52:0:2:0:5:10" << "13/6";
    }

    void aPlayThatWasMadeIsJudgedAsDeeplyAsTheBest()
    {
        QFETCH(QString, id);
        QFETCH(QString, play);
        const PlayCritique critique = std::get<PlayFinding>(findingOn(id, play)).critique;
        QCOMPARE(critique.made.grounds.depth, critique.best.grounds.depth);
        QCOMPARE_LT(critique.cost(), leastCostOf[Grade::Error]);
    }

    void theSentencesSay_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("deed");
        QTest::addColumn<QString>("words");
        QTest::newRow("a second reason")
            << "-aB--bD-BBA-cBb--badB-----:0:0:-1:53:1:2:0:5:10" << "24/21 20/15*"
            << "The best play also gets hit less often, and loses a gammon in ";
        QTest::newRow("what the score changes")
            << "-B-BBbCbB-B--B---b-babb-b-:0:0:-1:54:11:10:0:13:10" << "8/4 8/3"
            << "a lost gammon costs you less than for money, and the best play wins 2";
        QTest::newRow("what the cube will change")
            << "---BBBBB---bbC---b-dcbA-A-:0:0:1:63:3:11:0:13:10" << "22/13"
            << "once the cube is on 2, a lost gammon costs you less";
        QTest::newRow("a double that decides the match") << "-a-B-bEB----cE--a-bbbbA---:0:0:-1:00:5:5:0:7:10"
                                                         << "no double" << "this game decides the match";
        QTest::newRow("a gammon that wins the match") << "-a--aBC-B---cE--ac-bb-AbAA:0:0:-1:00:4:3:0:7:10"
                                                      << "no double" << "would win Red the whole match";
        QTest::newRow("a double that is free")
            << "-b----E-D---eD---c-e--A-A-:0:0:-1:00:6:5:0:7:10" << "no double"
            << "a double makes a win worth more, and a loss no worse";
        QTest::newRow("a drop that is free")
            << "-b-B--E-C---eC---b-db---B-:0:0:-1:D:2:1:0:3:10" << "take" << "this drop is free";
        QTest::newRow("gammons that are wasted")
            << "aABbCCB-B--A---a-abbbbbA--:1:1:1:00:0:0:0:5:10" << "double"
            << "part of each gammon that White wins would be wasted";
        QTest::newRow("the board before the score")
            << "a---BBBBBb--b--B-AceB-b---:0:0:1:D:0:1:0:5:10" << "take" << "White has 5 points in a row";
        QTest::newRow("what makes it too good")
            << "--A--aE-D--AbC--ad-cb--b-A:0:0:-1:00:0:0:0:5:10" << "double"
            << "White is on the bar against 3 home points. With a gammon in";
        QTest::newRow("a free drop that is not used")
            << "-b----E-C---eE---b-db---B-:0:0:1:D:3:6:0:7:10" << "drop" << "a drop would be free, but";
        QTest::newRow("playing on for nothing")
            << "-DCCC-a--a-----------dde--:0:0:1:00:0:0:0:5:10" << "double" << "White can hardly lose";
        QTest::newRow("backgammons at Crawford")
            << "-cBCBBCB---------bbbbbaa-A:0:0:1:21:2:4:1:5:10" << "bar/24 6/4" << "wins a backgammon in";
        QTest::newRow("one back stone")
            << "-a----E-C---fE---c-e----B-:0:0:1:31:0:0:0:0:10" << "13/9" << "in front of Red’s last stone";
        QTest::newRow("no gain that costs more than it brings")
            << "---BBcBBB---a--b-bBAbbbAaA:0:0:-1:43:9:9:0:13:10" << "13/6*" << "13/6* costs 0.0";
        QTest::newRow("a last roll") << "--A--A------------------a-:0:0:1:D:0:0:0:0:10" << "drop"
                                     << "White bears off all that is left with 19 of 36 rolls.";
        QTest::newRow("misses") << "-CAA-C-------------aaab-b-:1:-1:-1:D:2:6:0:13:10" << "take"
                                << "Red needs 4.0 rolls on average and rolls first, and White needs 4.4.";
        QTest::newRow("wastage") << "-D-DC-D-----------ababdcb-:1:-1:-1:00:11:9:0:25:10" << "no double"
                                 << "more like 57 to 60";
        QTest::newRow("a trailer's shots") << "-BBBBBC---------aa-bAcbeaA:0:0:1:00:4:10:0:13:10"
                                           << "no double" << "White would hit with 15 of 36 rolls";
    }

    void theSentencesSay()
    {
        QFETCH(QString, id);
        QFETCH(QString, deed);
        QFETCH(QString, words);
        VERIFY_CONTAINS(ReviewWording::explanation(mistakeOn("XGID=" + id, deed)).detail, words);
    }

    void aBlockadeHasNoPointThatIsPassed()
    {
        const Finding finding = findingOn("XGID=---BcBC-C---bC---aBea---c-:0:0:1:00:0:0:0:0:10", "double");
        QVERIFY(!ReviewWording::explanation(finding).detail.contains("5 and 3"));
    }

    void aTossUpIsNotMarkedAsWrong()
    {
        CubeCritique critique =
            std::get<CubeFinding>(findingOn("XGID=--A--A------------------a-:0:0:1:D:0:0:0:0:10", "drop"))
                .critique;
        QVERIFY(CubeWording::rows(critique).back().isWronglyChosen);
        critique.advice.isTakeTooCloseToCall = true;
        QVERIFY(!CubeWording::rows(critique).back().isWronglyChosen);
    }

    void aMarkNamesWhatIsOnItsPoint()
    {
        QCOMPARE(ArgumentWording::label({Motif::FewerShots, Idea::Safety, 0}), "risk");
        QCOMPARE(ArgumentWording::label({Motif::MakeBlock, Idea::Prime, 0}), "block");
        QCOMPARE(ArgumentWording::label({Motif::MakePrime, Idea::Prime, 0}), "prime");
    }

    void futuresArePlayedOnceAndCanBeStopped()
    {
        const Game game = Game::at(Position::start());
        std::stop_source source;
        const auto playOn = [&](Futures& futures, int rolls) {
            return futures.from(shippedWeights(), game, game.position, rolls, source.get_token());
        };
        Futures futures;
        const auto lines = playOn(futures, 1);
        Futures copy = futures;
        QCOMPARE(playOn(copy, 1), lines);

        // Games that go on later come out as if they had been played in one go.
        Futures fresh;
        QVERIFY(playOn(copy, 3)->back().back().position == playOn(fresh, 3)->back().back().position);
        source.request_stop();
        QVERIFY(!playOn(futures, 3));
    }

    void aPriceThatOnlyARedoubleBringsIsNotNamed()
    {
        // On the present cube a lost gammon loses the match, and on 4 it costs nothing.
        const Game game =
            GameText::read(u"XGID=-a--BCBbB--B-A-A-bccca--B-:1:-1:1:64:2:3:0:7:10").value().value;
        const Chances bold{.win = 0.356F, .gammon = 0.145F, .gammonLoss = 0.271F};
        const Chances safe{.win = 0.349F, .gammon = 0.131F, .gammonLoss = 0.242F};
        QVERIFY(!shiftOf(game, bold, safe));
    }

    void noWrongLessonIsTaught_data() { addRowsOf("wrong-lessons.tsv"); }

    void noWrongLessonIsTaught()
    {
        QFETCH(QString, id);
        QFETCH(QString, deed);
        QFETCH(QString, headline);
        const Finding finding = mistakeOn(id, deed);
        QVERIFY(gradeOf(costOf(finding)) != Grade::Sound);
        QVERIFY(!ReviewWording::explanation(finding).headline.contains(headline));
    }

    void everyClaimHoldsOfTheTwoPositions()
    {
        std::mt19937 random(1);
        Player judge(shippedWeights(), Level::Strong);
        Examiner examiner(shippedWeights());
        std::set<Motif> seen;
        forEachTurn(6, [&](const Game& game) {
            const auto ranked = judge.rank(game);
            const PlayFinding finding = examiner.examine(
                game, PlayCritique{ranked[random() % std::min(ranked.size(), 6UZ)], ranked.front()});
            const Message message = ReviewWording::explanation(finding);
            checkForm(message);
            for (const Argument& argument : finding.reasons) {
                seen.insert(argument.motif);
                const ArgumentWording wording(argument, "the other", {game.position, opponent(game.side)});
                QVERIFY2(holdsOf(argument, finding),
                         qPrintable(Xgid::write(game) + u' ' + wording.advice() + ": " + wording.sentence()));
            }
        });
        QCOMPARE_GE(seen.size(), 25U);
    }

    void everyClaimOnTheCubeHoldsOfThePosition()
    {
        int turns = 0;
        Player judge(shippedWeights(), Level::Strong);
        std::set<CubeReason::Motif> seen;
        forEachTurn(12, [&](const Game& rolled) {
            const Game game = rolled.withRoll(rolled.side, std::nullopt);
            if (++turns % 3 != 0 || game.whyNoDouble())
                return;
            const CubeAdvice advice = judge.weighCube(game);
            for (const CubeDeed deed : {CubeDeed::Kept, CubeDeed::Taken}) {
                const CubeFinding finding =
                    Examiner(shippedWeights()).examine(game, CubeCritique{deed, advice});
                seen.insert(finding.reason.motif);
                QVERIFY2(holdsOf(finding), qPrintable(Xgid::write(game) + u' ' +
                                                      ReviewWording::explanation(finding).toString()));
            }
        });
        QCOMPARE_GE(seen.size(), 12U);
    }

    void theTakePointAgreesWithTheAdvice()
    {
        int drops = 0;
        int turns = 0;
        Player judge(shippedWeights(), Level::Strong);
        forEachTurn(3, [&](const Game& rolled) {
            const Game game = rolled.withRoll(rolled.side, std::nullopt);
            if (++turns % 4 != 0 || game.whyNoDouble())
                return;
            const CubeAdvice advice = judge.weighCube(game);
            const CubeFinding finding =
                Examiner(shippedWeights()).examine(game.doubled(), CubeCritique{CubeDeed::Taken, advice});
            checkForm(ReviewWording::explanation(finding));
            QVERIFY2(advice.shouldTake() == (1 - advice.chances.win >= finding.reason.takePoint),
                     qPrintable(Xgid::write(game)));
            drops += advice.shouldTake() ? 0 : 1;
        });
        QCOMPARE_GT(drops, 2);
    }

    void withADeadCubeTheTakePointIsAQuarter()
    {
        const Finding finding = findingOn("XGID=--A--A------------------a-:0:0:1:D:0:0:0:0:10", "take");
        VERIFY_CONTAINS(ReviewWording::explanation(finding).detail,
                        "Red wins 47 of 100 games, and the take point is 25.");
    }

    void theTollIsWhatCountsAtTheScore_data()
    {
        QTest::addColumn<int>("length");
        QTest::addColumn<float>("gammon");
        QTest::addColumn<float>("win");
        QTest::addColumn<QString>("toll");
        QTest::newRow("money") << 0 << 0.1F << 0.48F << "wins a gammon in 30 of 100 games, not 10.";
        QTest::newRow("gammons do not count") << 1 << 0.1F << 0.47F << "wins 50 of 100 games, not 47.";
        QTest::newRow("the chances do not show it") << 0 << 0.3F << 0.505F << "costs 0.100 in equity.";
    }

    void theTollIsWhatCountsAtTheScore()
    {
        QFETCH(int, length);
        QFETCH(float, gammon);
        QFETCH(float, win);
        QFETCH(QString, toll);
        Game game = Game::at(Position::start(), Side::White, Roll(Die(3), Die(1)));
        if (length > 0)
            game.terms.length = length;
        const auto plays = adviser(shippedWeights()).rank(game);
        const PlayCritique critique{{plays[1].play, {win, gammon}, -0.1}, {plays[0].play, {0.5F, 0.3F}, 0}};
        VERIFY_CONTAINS(ReviewWording::explanation(Examiner(shippedWeights()).examine(game, critique)).detail,
                        toll);
    }

    void termsAreWholeWords()
    {
        const QString text = "Anchors, a prime and backgammon: the anchor is no primer.";
        QStringList words;
        for (const Term& term : Jargon::in(text))
            words << text.sliced(term.start, term.length);
        QCOMPARE(words, QStringList({"prime", "anchor"}));
    }
};

QTEST_GUILESS_MAIN(ReasonTest)
#include "ReasonTest.moc"
