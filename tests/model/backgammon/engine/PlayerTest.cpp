#include "model/backgammon/analysis/Facts.h"
#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/PositionText.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/rules/Judge.h"
#include "model/backgammon/wording/PlayWording.h"
#include "tests/support/Checks.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Stones.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

Game rolled(const Position& position, const QString& dice)
{
    return Game::at(position, Side::White, Notation::readRoll(Scanner(dice)).value());
}

Game read(const QString& id)
{
    return GameText::read(id).value().value;
}

Position positionOf(const QJsonValue& numbers)
{
    return PositionText::read(QString(QJsonDocument(numbers.toArray()).toJson(QJsonDocument::Compact)))
        .value()
        .value;
}

// In thousandths of a point. A play that was not judged counts as the worst that was.
double meanLoss(Level level, int decisions)
{
    Player player(shippedWeights(), level);
    double loss = 0;
    for (const QByteArray& line :
         readFile(dataPath("cases/backgammon-decisions.jsonl")).split('\n').first(decisions)) {
        const auto judged = QJsonDocument::fromJson(line);
        const Position chosen =
            player.rank(withoutCube(rolled(positionOf(judged["position"]), judged["dice"].toString())))
                .front()
                .play.result;
        const QJsonArray plays = judged["plays"].toArray();
        const auto found = std::find_if(plays.begin(), plays.end() - 1, [&](const QJsonValue& play) {
            return positionOf(play["position"]) == chosen;
        });
        loss += plays.first()["equity"].toDouble() - QJsonValue(*found)["equity"].toDouble();
    }
    return 1000 * loss / decisions;
}

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void playsWhatEveryoneAgreesOn_data()
    {
        QTest::addColumn<Game>("game");
        QTest::addColumn<QString>("play");
        QTest::newRow("opening 31") << rolled(Position::start(), "31") << "8/5 6/5";
        QTest::newRow("opening 42") << rolled(Position::start(), "42") << "8/4 6/4";
        QTest::newRow("opening 61") << rolled(Position::start(), "61") << "13/7 8/7";
        QTest::newRow("opening 65") << rolled(Position::start(), "65") << "24/13";
        QTest::newRow("ends the game") << rolled(stonesOn({6, 1}, {1}), "61") << "6/off 1/off";
        QTest::newRow("hurries in a won race")
            << rolled(stonesOn({6, 5, 2, 1}, std::vector<int>(14, 6)), "21") << "2/off 1/off";
        QTest::newRow("takes stones off in a won one")
            << read("XGID=-B--AA-------------ede----:0:0:1:43:0:0:0:0:10") << "5/2 4/off";
        QTest::newRow("knows the Jacoby rule")
            << read("XGID=-aBa--C-CB--cC---c-eB-b---:0:0:1:66:0:0:1:0:10") << "20/14(2) 9/3*(2)";
        QTest::newRow("and the score") << read("sGfhASTg28HBAA:cAlyAAAAAAAE") << "18/10(2)";
        QTest::newRow("and in a lost one") << rolled(stonesOn({8, 7, 6, 6, 6, 6, 6}, {1}), "21") << "8/6 7/6";
    }

    void playsWhatEveryoneAgreesOn()
    {
        QFETCH(Game, game);
        QTEST(Notation::write(Player(shippedWeights(), Level::Expert).decide(game).steps), "play");
    }

    void everyLevelRanksEachLegalPlayOnceAndBestFirst()
    {
        const DiceSource dice = fairDice(3);
        const auto positions = positionsFromPlay(1, 11);
        for (std::size_t index = 0; index < positions.size(); ++index) {
            const Game game = Game::at(positions[index].swapped(), Side::Red, Roll::from(dice));
            const auto ranked =
                Player(shippedWeights(), index == 5 ? Level::Master : allLevels[index % 4]).rank(game);
            QVERIFY(std::ranges::is_sorted(ranked, std::greater(), &Candidate::equity));
            auto legal = legalPlays(game.position, game.side, *game.roll);
            if (legal.empty())
                legal.push_back({game.position});
            QVERIFY(std::ranges::is_permutation(
                ranked, legal, [](const auto& one, const auto& other) { return one == other; },
                [](const Candidate& each) { return each.play.result; }, &Play::result));
        }
    }

    void theLevelsAreFarApartAndTheBestIsStrong()
    {
        const double expert = meanLoss(Level::Expert, 150);
        const double strong = meanLoss(Level::Strong, 500);
        const double casual = meanLoss(Level::Casual, 500);
        const double beginner = meanLoss(Level::Beginner, 500);
        QVERIFY2(expert < 2.4 && strong > 2 * expert && casual > 2 * strong && beginner > 1.5 * casual &&
                     beginner < 75,
                 qPrintable(QString("%1 %2 %3 %4").arg(expert).arg(strong).arg(casual).arg(beginner)));
    }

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
        QTEST(shotsAt(position, Side::White), "shots");
    }

    void gammonsAreNoReasonWhereTheyDoNotCount()
    {
        Game game = rolled(Position::start(), "31");
        const auto plays = legalPlays(game.position, game.side, *game.roll);
        const PlayCritique critique{{plays[0], {0.48F, 0.1F}, -0.04}, {plays[1], {0.5F, 0.3F}, 0}};
        VERIFY_CONTAINS(PlayWording(game).compare(critique).detail, "it wins a gammon in 10.0%");
        game.terms.length = 1;
        VERIFY_CONTAINS(PlayWording(game).compare(critique).detail, "it wins 48.0% of games");
    }

    void aCostThatTheChancesDoNotExplainIsNotBlamedOnThem()
    {
        const Game game = rolled(Position::start(), "31");
        const auto plays = legalPlays(game.position, game.side, *game.roll);
        const PlayCritique critique{{plays[0], {0.705F}, 0.5}, {plays[1], {0.7F}, 0.6}};
        VERIFY_CONTAINS(PlayWording(game).compare(critique).detail,
                        "0.100 points, mostly because of the cube");
        QVERIFY(PlayWording(withoutCube(game)).compare(critique).detail.endsWith("That costs 0.100 points."));
    }

    void saysHowTwoPlaysDiffer_data()
    {
        QTest::addColumn<Game>("game");
        QTest::addColumn<QString>("better");
        QTest::addColumn<QString>("worse");
        QTest::addColumn<QString>("contrast");
        const Position contact = stonesOn({13, 13, 6, 6}, {15, 6, 6});
        QTest::newRow("a point")
            << rolled(Position::start(), "31") << "8/5 6/5" << "13/9"
            << "The better play makes point 5 and leaves no blot.\nThe other makes no point and "
               "leaves a blot on 9 (hit by 6 of 36 rolls).";
        QTest::newRow("a hit") << rolled(contact, "31") << "13/10*/9" << "6/2"
                               << "play hits one stone, gives up point 13, ";
        QTest::newRow("the race") << rolled(contact, "65") << "13/7 13/8" << "13/2" << "ends all contact";
        QTest::newRow("bearing off") << rolled(stonesOn({6, 2, 1}, {6}), "21") << "2/off 1/off" << "6/3"
                                     << "play bears off two stones.\nThe other bears off nothing.";
        QTest::newRow("a split") << rolled(Position::start(), "21") << "24/23 13/11" << "6/3"
                                 << "a stone so far back loses little";
    }

    void saysHowTwoPlaysDiffer()
    {
        QFETCH(Game, game);
        QFETCH(QString, better);
        QFETCH(QString, worse);
        QFETCH(QString, contrast);
        const auto candidate = [&](const QString& text, float win) {
            const Steps steps =
                judge(game.turn(), Notation::readMoves(Scanner(text)).value(), Extent::Whole).value();
            Play play{game.played(steps).position, {}, static_cast<std::uint8_t>(steps.size())};
            std::ranges::copy(steps, play.stepSlots.begin());
            return Candidate{play, {win}, Payoffs().equity({win})};
        };
        const Message message = PlayWording(game).compare({candidate(worse, 0.45F), candidate(better, 0.5F)});
        VERIFY_CONTAINS(message.detail, contrast);
        VERIFY_CONTAINS(message.detail, "That costs 0.100 points: it wins 45.0% of games instead of 50.0%.");
    }
};

QTEST_GUILESS_MAIN(PlayerTest)
#include "PlayerTest.moc"
