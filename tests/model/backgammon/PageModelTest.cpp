#include "model/backgammon/PageModel.h"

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
        page.trial().showPreview(Preview::Source::LegalPlays, hint.rows().front().play.steps());
        VERIFY_CONTAINS(reader.said(), "8/5 6/5 is one legal way");
        page.trial().type("13/12").value();
        VERIFY_CONTAINS(reader.said(), "13/12 is not valid");
        hint.preview(1);
        VERIFY_CONTAINS(reader.said(), "8/5 6/5 is better than");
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
        page.trialAdvice().tutor().setShowsBetter(true);
        VERIFY_CONTAINS(reader.said(), "8/5 6/5 is the best play");
        page.setTutor(false);
        VERIFY_CONTAINS(reader.said(), "The tutor is off");
        QVERIFY(page.trial().scene().arrows.empty());
        page.trial().undoStack().takeBack();
        VERIFY_CONTAINS(reader.said(), "Try to play 3-1 for White");
    }

    void aReviewSpeaksOfTheShownEventForAsLongAsItIsOpen()
    {
        PageModel page(loadedDice({3, 1}), motion);
        const Reader reader(page);
        page.setMode(Mode::Match);
        page.match().roll();
        page.match().type("13/9").value();
        page.match().endTurn();
        page.match().showEvent(1);
        page.review().start();
        QVERIFY(waitUntil([&] { return !page.review().isBusy(); }));
        VERIFY_CONTAINS(reader.said(), "8/5 6/5 is better than 13/9");
        page.match().pickUp(Point(13));
        VERIFY_CONTAINS(reader.said(), "This turn has been played already");
        page.match().putDown();
        VERIFY_CONTAINS(reader.said(), "8/5 6/5 is better than 13/9");
        page.review().close();
        VERIFY_CONTAINS(reader.said(), "White rolls 3-1 and plays 13/9");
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
