#include "model/backgammon/analysis/Performance.h"

#include "model/backgammon/analysis/Review.h"
#include "model/backgammon/engine/Player.h"
#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/ShippedWeights.h"

#include <QTest>

using namespace parlour;
using namespace parlour::backgammon;

/// What a player's PR and luck are made of.
class PerformanceTest : public QObject {
    Q_OBJECT

private slots:
    void aCubeDecisionCountsUnlessItIsObvious_data()
    {
        QTest::addColumn<CubeDeed>("deed");
        QTest::addColumn<double>("ifKept");
        QTest::addColumn<double>("ifTaken");
        QTest::addColumn<bool>("counts");
        QTest::newRow("far from a double") << CubeDeed::Kept << 0.1 << -0.11 << false;
        QTest::newRow("near a double") << CubeDeed::Kept << 0.5 << 0.31 << true;
        QTest::newRow("far too good") << CubeDeed::Kept << 1.21 << 2.0 << false;
        QTest::newRow("all the same") << CubeDeed::Kept << 0.6 << 0.6005 << false;
        QTest::newRow("lost anyway") << CubeDeed::Kept << -0.95 << -0.99 << false;
        QTest::newRow("missed") << CubeDeed::Kept << 0.6 << 0.9 << true;
        QTest::newRow("any double") << CubeDeed::Doubled << 0.6 << 0.6 << true;
        QTest::newRow("a take") << CubeDeed::Taken << 0.6 << 0.5 << true;
        QTest::newRow("either answer") << CubeDeed::Dropped << 0.9 << 1.0005 << false;
    }

    void aCubeDecisionCountsUnlessItIsObvious()
    {
        QFETCH(CubeDeed, deed);
        QFETCH(double, ifKept);
        QFETCH(double, ifTaken);
        QTEST((CubeCritique{deed, {{0.5F}, true, ifKept, ifTaken}}.isDecision()), "counts");
    }

    void gradesAndBandsBeginWherePlayersExpect()
    {
        QCOMPARE(QList({gradeOf(0.0199), gradeOf(0.02), gradeOf(0.04), gradeOf(0.08)}),
                 QList({Grade::Sound, Grade::Doubtful, Grade::Error, Grade::Blunder}));
        QCOMPARE(
            QList({bandOf(2.5), bandOf(2.6), bandOf(12.5), bandOf(30), bandOf(31)}),
            QList({Band::WorldChampion, Band::WorldClass, Band::Advanced, Band::Beginner, Band::Novice}));
        QCOMPARE((Tally{10, 0.1}.pr()), 5.0);
    }

    void luckIsNothingOnAverage()
    {
        const Game before =
            GameText::read(u"XGID=-aB--bD-BBA-cBb--badB-----:0:0:-1:00:1:2:0:5:10").value().value;
        Match match;
        match.events.append({Event::Kind::SetUp, Side::White, before});
        for (const Roll roll : allRolls) {
            const Game game = before.withRoll(before.side, roll);
            match.events.append({Event::Kind::Play, game.side, game,
                                 Player(shippedWeights(), Level::Strong).decide(game).steps});
        }
        const auto notes = reviewEvents(match, shippedWeights());
        double mean = 0;
        for (std::size_t index = 0; index < allRolls.size(); ++index)
            mean += allRolls[index].share() * notes[index + 1].luck;
        QCOMPARE_LT(std::abs(mean), 1e-6);
        QCOMPARE_GT(std::ranges::max(notes, {}, &Note::luck).luck, 0.1);
    }
};

QTEST_GUILESS_MAIN(PerformanceTest)
#include "PerformanceTest.moc"
