#include "model/backgammon/engine/Player.h"

#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/PositionText.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/rules/Judge.h"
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
};

QTEST_GUILESS_MAIN(PlayerTest)
#include "PlayerTest.moc"
