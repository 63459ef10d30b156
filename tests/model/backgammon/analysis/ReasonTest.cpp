#include "model/backgammon/analysis/Adviser.h"
#include "model/backgammon/analysis/Finding.h"
#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/rules/Judge.h"
#include "model/backgammon/wording/ArgumentWording.h"
#include "model/backgammon/wording/Jargon.h"
#include "model/backgammon/wording/ReviewWording.h"
#include "tests/support/Checks.h"
#include "tests/support/Claims.h"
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
    QVERIFY2(!text.contains(QRegularExpression(R"(%\d|\d\.\d{3} points?|\b(0|-\d+) (stones|pips))")),
             qPrintable(text));
}

/// A row's name begins with the code of its idea.
void addReason(const char* idea, const QString& id, const QString& deed, const QString& headline)
{
    QTest::newRow(idea) << "XGID=" + id << deed << headline;
}

void addPlayReasons()
{
    addReason("anchor", "-aB--bD-BBA-cBb--badB-----:0:0:-1:53:1:2:0:5:10", "24/21 20/15*",
              "Keep your anchor: 13/8 7/4");
    addReason("contact", "-AE---------------bbcbcbaA:0:0:-1:31:1:2:0:5:10", "5/1", "Being hit is the plan");
    addReason("buried", "-BBC--CA-----B---c-cccc-B-:1:1:1:54:0:0:0:3:10", "7/2 6/2",
              "Keep your stones in play");
    addReason("timing", "-abBeBCDB-------a-bbbA---A:0:0:1:22:0:0:0:5:10", "bar/21 7/3",
              "Against a back game");
    addReason("escape", "a-AC-BCB----cB---e-bBab-a-:0:0:1:61:3:2:0:5:10", "13/7 3/2",
              "Leave your anchor now");
    addReason("board", "-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10", "13/9", "Make point 5: 8/5 6/5");
    addReason("hit", "-a----E-Ca--eE---c-e----B-:0:0:1:42:0:0:0:0:10", "8/2", "Hit: ");
    addReason("bear-off", "-AA---A-------------a-a---:0:0:1:21:0:0:0:0:10", "6/3",
              "Take stones off: 2/off 1/off");
    addReason("safety", "----BBD-D---cB--bbAcbba---:0:0:1:65:0:0:0:0:10", "8/2 8/3", "Play safe: 18/");
    addReason("gammon, saved", "-A-CCCD-------------aab-A-:0:0:1:62:0:0:0:0:10", "24/18 6/4",
              "Hurry home to save the gammon: 24/16");
    addReason("gammon, a triple one", "---CCCD--A---------A---bb-:0:0:1:21:0:0:0:0:10", "9/6",
              "Run to save the backgammon: 19/16");
    addReason("prime, a full one", "-DACCBA-----a---a--cbbbcaA:0:0:-1:22:2:1:0:3:10", "13/11 9/3",
              "Build your prime: 13/7 9/7");
    addReason("split, for a shot", "-b----E-D-A-dE----bcb-b---:0:0:-1:11:0:0:0:0:10", "24/22(2)",
              "Split to get a shot");
    addReason("safety, from being pointed on", "aBCBaC-BA---A-----A-cbec--:1:1:-1:63:3:1:0:7:10",
              "bar/19 5/2", "Do not invite an attack: bar/16");
    addReason("attack, with two anchors there", "a---BAB--B--d---BbceBAB-A-:0:0:-1:53:2:1:0:7:10",
              "bar/20*/17", "Attack with another hit");
    addReason("anchor, beside another", "-b-baBE-C---bE---c-e------:0:0:-1:31:1:2:0:5:10", "22/21 8/5",
              "Hold anchors side by side");
    addReason("safety, of a blot", "-b--B-D-B-A-eD---bAcb---aA:0:0:1:32:0:0:0:5:10", "bar/23 18/15",
              "Make point 10");
    addReason("safety, in bearing in", "--BBBAB-B----Abb-b-dcCb---:1:1:-1:54:0:0:0:5:10", "6/1 5/1",
              "Clear point 10 now");
    addReason("attack, on the last point", "---CCAB-C---bB-ab--bbbb-bA:1:-1:-1:43:0:1:0:5:10", "13/10 13/9",
              "Aim spares at point 2");
    addReason("escape, and no prime that wins less", "aaB-bCCBB-A--B---bbcb---b-:1:-1:-1:43:1:2:0:5:10",
              "bar/21 8/5", "Bring up the straggler");
    addReason("escape, over a prime", "----D-CcB-B------c-bcbbBB-:1:1:1:62:2:4:0:13:10", "8/2 4/2",
              "Leap the prime");
    addReason("bear-off, by count", "---B----------------b-c---:0:0:-1:52:4:3:1:5:10", "5/off 3/1",
              "Count your last rolls");
    addReason("builders, from the midpoint", "-a--b-E-D--BeC-----c-bb-A-:0:0:-1:42:0:0:0:3:10", "24/18",
              "Bring builders down: 13/11 13/9");
    addReason("safety, and no row that can be entered past",
              "-BbCBBC-B--------a-cb-bbcA:1:-1:-1:22:2:3:0:7:10", "8/4 6/4 3/1", "Leave fewer shots");
    addReason("safety, of one blot", "-b----EBB---dDa--c-da---B-:0:0:1:62:5:2:0:13:10", "13/5",
              "Leave no blot on point 5");
    addReason("safety, behind a spare", "acCCCBCA----b----bbe------:1:-1:1:33:0:0:0:9:10", "7/4 6/off 3/off",
              "Clear from the rear");
    addReason("split, and no run", "-a--BaD-B--adE----bbbA-b-A:0:0:1:61:0:0:0:13:10", "bar/24 21/15",
              "Do not run yet");
    addReason("contact, in a close race", "----BBCAB--AbBa--g-e----B-:0:0:1:66:3:8:0:13:10",
              "24/18(2) 13/7(2)", "Stay back for a shot");
    addReason("anchor, a third one", "---B-CB-----aB-b-badBBAbcA:0:0:1:53:0:1:0:13:10", "bar/20 21/18*",
              "Hold more than one anchor");
    addReason("prime, by a slot", "abBbC-D-D-----A--bacbb-A--:0:0:-1:21:8:1:1:9:10", "bar/24 7/5",
              "Keep point 7 slotted");
    addReason("escape, which is no safe play", "-aDEbCB--a---------a-bccbA:1:-1:-1:52:3:2:0:9:10",
              "16/11 6/4", "Leave your anchor now");
    addReason("safety, and no block in bearing in", "-AbCCBBBB------a-a-cbbaba-:1:-1:1:41:5:5:0:13:10",
              "8/7 8/4", "Think of your next roll");
    addReason("safety, with a stone left behind", "bBCBbBB-BA-A--b--bbc--b---:1:-1:1:33:5:3:0:13:10",
              "11/5 9/3", "Clear point 8 now");
    addReason("escape, on a free turn", "aB---BBBC---dB--Bbad-ab---:1:-1:1:64:5:3:0:13:10", "13/9 13/7",
              "Come round now");
    addReason("escape, and no hit", "-bB-BaCC--B-bBa--bbe----A-:1:-1:1:54:0:0:0:9:10", "10/6 10/5*",
              "Get out of Red’s home");
}

/// Where another idea holds too, and would be the wrong lesson.
void addRivalReasons()
{
    addReason("attack, on a last stone", "--Aa-BCBC---bBa----dbcb-B-:0:0:1:65:3:2:0:13:10", "24/13",
              "Attack Red’s last stone");
    addReason("contact, and no hit in a won race", "-ACaCDC--a---------bbcbbb-:1:-1:1:21:4:0:0:13:10",
              "4/3*/1", "Do not hit: ");
    addReason("timing, and no flight from an anchor", "--B-BAC-b---bC---bccC-bAa-:0:0:1:42:6:0:0:13:10",
              "13/7", "Free the spare from your anchor");
    addReason("attack, and no tempo without a threat", "--BBA-CC-----A-abcbbbcAB--:0:0:-1:32:0:6:0:13:10",
              "10/7 8/6", "Fight for point 3");
    addReason("gammon, by a trap", "-BcBBBBCB------------bbce-:1:-1:1:41:2:11:0:13:10", "8/7 8/4",
              "Open point 7 as a trap");
    addReason("timing, of a last stone", "-DEa-BBB-a-----a--abbbcb--:1:-1:-1:55:7:2:0:13:10", "16/6 10/5 7/2",
              "Save a 6");
    addReason("timing, and no hit", "-acb-BEBB---AA---bae-Aa--A:1:-1:1:31:0:6:0:11:10", "bar/22* 6/5",
              "Do not hit a back game");
    addReason("prime, at its edge", "a--cCDBB-B------bbbbbAA-a-:1:1:-1:31:10:9:0:13:10", "bar/22 9/8",
              "Knock White off the edge of your prime");
    addReason("safety, from a new point", "-----BB-C----Daaa-acbbbbCA:1:1:-1:64:4:2:0:13:10", "11/7 10/4",
              "Make no point that you must clear");
    addReason("timing, against blots near home", "-BB-BACAB-b-b---bbBbabb---:0:0:-1:54:0:2:0:11:10",
              "13/9 13/8", "Take the risk now");
    addReason("prime, and no sure win that is taken", "---ACbB-C---bC----accbb-C-:0:0:-1:00:2:10:0:13:10",
              "no double", "Double on your prime");
    addReason("prime, and no thin attack with thirteen", "---BCbC-C----Cb--cbc-c-A--:0:0:-1:00:5:6:0:13:10",
              "double", "No double yet: White can still get out");
    addReason("attack, on the better point", "---bCBCB-B--aA-b-bccb-AA--:1:1:-1:64:10:9:0:13:10", "13/7 6/2*",
              "Hit on the better point");
    addReason("buried, behind a last stone", "aa----FBBa--bDa-ab-bbA-b--:0:0:-1:64:9:1:0:13:10", "bar/21 9/3",
              "Stay in front of White’s last stone");
    addReason("escape, of the hardest stone", "--a-aCB-B---C---a-abcbCbbB:1:1:-1:32:3:0:0:13:10", "21/18 9/7",
              "Move the hardest stone first");
    addReason("board, and not how to build one", "-CBB-bB-BBB-------abbcbba-:0:0:-1:65:0:0:0:13:10",
              "7/1 6/1", "Keep your board");
    addReason("safety, and no prime in bearing in", "-B-CCbBAD---a--a---abbbbb-:2:1:1:41:11:10:0:13:10",
              "8/4 7/6", "Get ready to clear point 8");
    addReason("prime, and no flight", "aDC-BbF----------bbbbb-b--:0:0:-1:63:7:6:0:13:10", "bar/22 7/1",
              "Have your prime ready");
    addReason("escape, of a pair", "--BB--CD----bBb--c-dBbb---:0:0:1:22:0:0:0:13:10", "7/5(3) 6/4",
              "Run both stones together");
    addReason("escape, past a blockade", "-aa-C-CCB---bC---b-Abbc-b-:0:0:-1:51:6:2:0:13:10", "24/23 13/8",
              "Give a back stone a way out");
    addReason("prime, by a new slot", "---bBCBDC---b---aa-cbbb-A-:0:0:-1:32:0:4:0:11:10", "13/8",
              "Slot point 7 for your prime");
    addReason("contact, and no slot", "-a-a--E-C---eFA--c-e------:0:0:-1:63:4:0:0:13:10", "22/13",
              "Stay back for a shot");
    addReason("safety, where good plays hit loose too", "--bC-bE-C--aaC-----cb-bbA-:1:1:-1:55:11:6:0:13:10",
              "23/18(2) 13/8 6/1*", "Leave fewer blots");
    addReason("prime, and no hits that are declined", "---cBCCC--a-ba----bbbbABA-:1:-1:-1:00:0:2:0:13:10",
              "no double", "Double on your prime");
}

void addCubeReasons()
{
    addReason("race", "--BBCCD-A-------bbbbcbb---:0:0:1:D:0:0:0:0:10", "take",
              "Drop: too far behind in the race");
    addReason("bear-off, three rolls each", "-F----------------------f-:0:0:1:D:0:0:0:0:10", "take",
              "Drop: count rolls, not pips");
    addReason("bear-off, the last roll", "--A--A------------------a-:0:0:1:00:0:0:0:0:10", "no double",
              "Double before your last roll");
    addReason("anchor, against a double", "----BbE-C---bE---cbb-bb---:0:0:1:D:0:0:0:0:10", "drop",
              "Take: your anchor keeps you in the game");
    addReason("attack, too thin", "bB----D-B---dEa--c-e----B-:0:0:1:00:0:0:0:0:10", "double",
              "No double yet: your attack is still thin");
    addReason("race, still to hit", "----CBCB----aB---cBd-Abcb-:1:1:1:00:0:0:0:0:10", "double",
              "No double yet: you trail in the race");
    addReason("timing, on a deep anchor", "-B-CBBB-----bB--bb-cd-bB--:0:0:-1:00:0:1:0:5:10", "no double",
              "Double: White is stuck on a deep anchor");
    addReason("prime, none yet", "-BBa-BB-----cEa-abBe--b---:0:0:1:D:0:0:0:7:10", "drop",
              "Take: you can still get out");
    addReason("attack, on a lone stone", "--AaC-C-B---bC---dBdbb-A--:0:0:-1:00:0:0:0:5:10", "no double",
              "Double on your attack");
    addReason("race, from the bar", "-AD-B---------------bbbcdA:1:-1:-1:00:1:2:0:7:10", "no double",
              "Double: White has yet to come in");
    addReason("score, with no use for gammons", "-a-B-bEB----cE--a--cbba--A:0:0:-1:D:5:5:0:7:10", "drop",
              "Take: at this score, gammons do not count");
    addReason("contact, on the way home", "-BbB-CC--A--cB-B-aabbbb---:0:0:1:00:0:0:0:0:10", "double",
              "No double yet: you have to come home first");
    addReason("score, against a recube", "aBBBBBC----------AA--bb-g-:1:1:1:00:4:0:0:7:10", "double",
              "No double at this score");
    addReason("race, with stones off", "-DDB-------a--a-bbbcb-b-A-:1:-1:-1:D:5:3:0:13:10", "drop",
              "Take: you have stones off");
    addReason("board, a broken one", "-ACbCBB---A--BA----b--bcf-:0:0:1:00:5:11:0:13:10", "no double",
              "Double: Red’s board has broken");
    addReason("gammon", "-B----------o-------------:0:0:1:00:0:0:0:0:10", "double", "Too good to double");
    addReason("score", "-b----E-C---eE---c-e----B-:0:0:1:00:1:4:0:5:10", "no double", "Double at this score");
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

    void aCoverDoesNotDependOnTheOtherDie()
    {
        // Any 1 or 3 covers, though a 6 with it has to break the midpoint.
        const Shape shape(stonesOn({13, 13, 8, 8, 8, 7, 7, 6, 6, 6, 5}, {21, 21}), Side::White);
        QCOMPARE(shape.throwsThatMake(Point(5)), 20);
    }

    void namesTheRealReason_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("deed");
        QTest::addColumn<QString>("headline");
        addPlayReasons();
        addRivalReasons();
        addCubeReasons();
    }

    void namesTheRealReason()
    {
        QFETCH(QString, id);
        QFETCH(QString, deed);
        QFETCH(QString, headline);
        const Finding finding = findingOn(id, deed);
        VERIFY_CONTAINS(ReviewWording::explanation(finding).headline, headline);
        QCOMPARE(ArgumentWording::code(ideasOf(finding).at(0)),
                 QString(QTest::currentDataTag()).section(u',', 0, 0));
        if (const auto* play = std::get_if<PlayFinding>(&finding))
            QVERIFY(holdsOf(play->reasons.front(), *play));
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
        QTest::newRow("a last roll") << "--A--A------------------a-:0:0:1:D:0:0:0:0:10" << "drop"
                                     << "White bears off all that is left with 19 of 36 rolls.";
        QTest::newRow("misses") << "-CAA-C-------------aaab-b-:1:-1:-1:D:2:6:0:13:10" << "take"
                                << "Red needs 4.0 rolls on average and rolls first, and White needs 4.4.";
        QTest::newRow("a trailer's shots") << "-BBBBBC---------aa-bAcbeaA:0:0:1:00:4:10:0:13:10"
                                           << "no double" << "White would hit with 15 of 36 rolls";
    }

    void theSentencesSay()
    {
        QFETCH(QString, id);
        QFETCH(QString, deed);
        QFETCH(QString, words);
        VERIFY_CONTAINS(ReviewWording::explanation(findingOn("XGID=" + id, deed)).detail, words);
    }

    void noWrongLessonIsTaught_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("play");
        QTest::addColumn<QString>("lesson");
        QTest::newRow("pips, against a closed board")
            << "-CC-BCA---a--a-B-a-bbbbbbA:1:1:-1:31:2:3:0:7:10" << "12/11 8/5" << "Waste no pips";
        QTest::newRow("a run to the bar point")
            << "-a--bCC-C--BcD----adbb----:0:0:-1:63:0:0:0:5:10" << "13/7 6/3" << "Run a back stone";
        QTest::newRow("safety that loses more")
            << "a--BABB-B-B---d-Bbbbbb-AA-:0:0:-1:61:0:1:0:5:10" << "bar/18" << "Do not invite an attack";
    }

    void noWrongLessonIsTaught()
    {
        QFETCH(QString, id);
        QFETCH(QString, play);
        QFETCH(QString, lesson);
        const Finding finding = findingOn("XGID=" + id, play);
        QVERIFY(gradeOf(costOf(finding)) != Grade::Sound);
        QVERIFY(!ReviewWording::explanation(finding).headline.contains(lesson));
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
                const ArgumentWording wording(argument, "the other", "X");
                QVERIFY2(holdsOf(argument, finding),
                         qPrintable(Xgid::write(game) + u' ' + wording.advice() + ": " + wording.sentence()));
            }
        });
        QCOMPARE_GE(seen.size(), 25U);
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
