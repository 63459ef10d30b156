#include "model/backgammon/ReviewModel.h"

#include "tests/support/Checks.h"

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

/// White has played 3-1 well, and Red 4-2 badly.
struct Reviewed {
    Reviewed()
    {
        for (const char* play : {"8/5 6/5", "6/2 6/4"}) {
            match.roll();
            match.type(play).value();
            match.endTurn();
        }
    }

    bool isDone() const
    {
        return waitUntil([this] { return !review.isBusy(); });
    }

    MatchModel match{loadedDice({3, 1, 4, 2})};
    ReviewModel review{match};
};

} // namespace

class ReviewModelTest : public QObject {
    Q_OBJECT

private slots:
    void notesEveryEventAndGoesOnFromThere()
    {
        Reviewed game;
        game.review.start();
        QVERIFY(game.isDone());
        QCOMPARE(game.review.notes().size(), 3U);
        QCOMPARE(game.review.performances()[Side::White].all().pr(), 0.0);
        QCOMPARE_GT(game.review.performances()[Side::Red].plays.cost, 0.1);

        game.match.roll();
        game.match.type("13/9").value();
        game.match.endTurn();
        QVERIFY(!game.review.isComplete());
        game.review.start();
        QVERIFY(game.isDone());
        QVERIFY(game.review.isComplete());
        QCOMPARE(game.review.performances()[Side::White].plays.decisions, 2);
    }

    void anUndoTakesTheNotesOfWhatIsUndone_data()
    {
        QTest::addColumn<bool>("isUnderWay");
        QTest::newRow("after the review") << false;
        QTest::newRow("during the review") << true;
    }

    void anUndoTakesTheNotesOfWhatIsUndone()
    {
        QFETCH(bool, isUnderWay);
        Reviewed game;
        game.review.start();
        QVERIFY(isUnderWay || game.isDone());
        game.match.undoStack().takeBack();
        game.match.undoStack().redo();
        QVERIFY(game.isDone());
        QCOMPARE(game.review.notes().size(), 2U);
        QCOMPARE(game.review.performances()[Side::Red].plays.decisions, 0);
    }

    void anotherMatchClosesIt()
    {
        Reviewed game;
        game.review.start();
        QVERIFY(game.review.isBusy());
        game.match.begin({}, {}, {});
        QVERIFY(!game.review.isBusy() && game.review.notes().empty());
    }
};

QTEST_GUILESS_MAIN(ReviewModelTest)
#include "ReviewModelTest.moc"
