#include "model/backgammon/PageModel.h"

#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/Xgid.h"
#include "tests/support/Checks.h"

#include <QSignalSpy>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

const Motion motion;

/// What is said under the board, as a view that follows the signal has it.
class Reader : public QObject {
public:
    explicit Reader(const PageModel& page) : m_said(page.message())
    {
        connect(&page, &PageModel::messageChanged, this, [this, &page] { m_said = page.message(); });
    }

    QString said() const { return m_said.toString(); }

private:
    Message m_said;
};

} // namespace

class PageModelTest : public QObject {
    Q_OBJECT

private slots:
    void aPreviewHasTheWordUntilAnythingElseHappens()
    {
        PageModel page(loadedDice({3, 1}), motion);
        const Reader reader(page);
        page.trial().roll();
        HintModel& hint = page.trialAdvice().hint();
        hint.setOpen(true);
        QVERIFY(waitUntil([&] { return hint.rowCount() > 0; }));
        VERIFY_CONTAINS(reader.said(), "8/5 6/5 is the best play");
        page.trial().showPreview(
            {Preview::Source::LegalPlays, page.trial().game(), page.trial().preview().value().steps});
        VERIFY_CONTAINS(reader.said(), "8/5 6/5 is one legal way");
        page.trial().type("13/12").value();
        VERIFY_CONTAINS(reader.said(), "13/12 is not valid");
        hint.preview(1);
        VERIFY_CONTAINS(reader.said(), "Make point 5: 8/5 6/5");
        hint.setOpen(false);
        VERIFY_CONTAINS(reader.said(), "Try to play 3-1 for White");
    }

    void theTutorLeavesTheVerdictUnlessItIsAsked()
    {
        PageModel page(loadedDice({3, 1}), motion);
        const Reader reader(page);
        page.trial().roll();
        page.trial().type("13/9").value();
        QVERIFY(waitUntil([&] { return page.trialAdvice().hasRemark(); }));
        VERIFY_CONTAINS(reader.said(), "13/9 is valid");
        QCOMPARE(page.message().tone, Tone::Plain);
        page.trialAdvice().tutor().setShowsBetter(true);
        VERIFY_CONTAINS(reader.said(), "Make point 5: 8/5 6/5");
        page.setTutor(false);
        VERIFY_CONTAINS(reader.said(), "The tutor is off");
        QVERIFY(page.trial().scene().arrows.empty());
        page.trial().undoStack().takeBack();
        VERIFY_CONTAINS(reader.said(), "Try to play 3-1 for White");
    }

    void aPositionIsPlayedOutAndComesBack_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("Red to play, at a score") << "XGID=-aB--bD-BBA-cBb--badB-----:1:1:-1:53:1:2:0:5:10";
        QTest::newRow("Crawford") << "XGID=-aB--bD-BBA-cBb--badB-----:0:0:1:00:4:2:1:5:10";
        QTest::newRow("after Crawford") << "XGID=-aB--bD-BBA-cBb--badB-----:0:0:1:00:2:4:0:5:10";
        QTest::newRow("doubled, Jacoby") << "XGID=-aB--bD-BBA-cBb--badB-----:0:0:1:D:0:0:1:0:10";
        QTest::newRow("the start") << "XGID=-b----E-C---eE---c-e----B-:0:0:-1:00:0:0:0:0:10";
    }

    void aPositionIsPlayedOutAndComesBack()
    {
        QFETCH(QString, id);
        const Game game = GameText::read(id).value().value;
        PageModel page(fairDice(1), motion);
        page.openPosition(game);
        page.playOut();
        QCOMPARE(page.mode(), Mode::Match);
        QCOMPARE(lonePerson(page.match().seats()), game.toAct());

        PageModel restarted(fairDice(1), motion);
        restarted.restore(Session::read(JsonFields(page.session().toJson())));
        for (PageModel* each : {&page, &restarted}) {
            QCOMPARE(Xgid::write(each->match().game()), id);
            QCOMPARE(lonePerson(each->match().seats()), game.toAct());
        }
    }

    void onlyAPossibleCubeAndScoreAreSetUp()
    {
        SetupModel setup;
        setup.begin(Game::at(Position::start()));
        setup.setSituation({.onRoll = Side::Red, .cube = {4}, .length = 5, .score = {{9, 2}}});
        QCOMPARE(Xgid::write(setup.snapshot()).section(u':', 1), "2:-1:-1:00:4:2:0:5:10");
        setup.setSituation({.cube = {4}, .length = 5, .score = {{4, 2}}, .isCrawford = true});
        QCOMPARE(Xgid::write(setup.snapshot()).section(u':', 1), "0:0:1:00:4:2:1:5:10");
        setup.setSituation({.length = 5, .score = {{4, 4}}, .isCrawford = true});
        QVERIFY(!setup.snapshot().isCrawford);
    }

    void whatIsSetUpIsTriedAndLeavesTheMatchAlone()
    {
        PageModel page(loadedDice({3, 1}), motion);
        page.setMode(Mode::Match);
        page.match().roll();
        page.setMode(Mode::Setup);
        page.setMode(Mode::Match);
        QCOMPARE(page.trial().game().roll, std::nullopt);

        page.setMode(Mode::Setup);
        page.setup().place(Side::White, Point(6), 3);
        page.setMode(Mode::Match);
        QCOMPARE(page.trial().game().position.stones(Side::White, Point(6)), 3);
        QCOMPARE(page.match().game().position, Position::start());
    }

    void aFileChoosesTheMode()
    {
        PageModel page(fairDice(1), motion);
        QSignalSpy loaded(&page.loader(), &Loader::loaded);
        page.load(Source::file(dataPath("stored/match.mat")));
        QVERIFY(loaded.wait());
        QCOMPARE(page.mode(), Mode::Match);
        page.tryFromMatch();
        QVERIFY(page.isTryingFromMatch());
        QCOMPARE(page.trial().turn(), page.match().game().turn());

        page.load(Source::file(dataPath("stored/position.txt")));
        QVERIFY(loaded.wait());
        QCOMPARE(page.mode(), Mode::Trial);
        QVERIFY(!page.isTryingFromMatch());
    }
};

QTEST_GUILESS_MAIN(PageModelTest)
#include "PageModelTest.moc"
