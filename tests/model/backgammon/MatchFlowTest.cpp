#include "model/backgammon/PageModel.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/rules/Judge.h"
#include "model/backgammon/rules/Plays.h"
#include "tests/support/Checks.h"

#include <QSignalSpy>

#include <random>

using namespace parlour;
using namespace parlour::backgammon;

namespace {

const Motion motion;

/// All that a person could tell about a match, as text that shows where two of them differ.
QString portraitOf(const MatchState& state)
{
    const Game& game = state.game();
    QString text = state.names()[Side::White] + u' ' + state.names()[Side::Red] + u'\n';
    for (const Event& event : state.events().all()) {
        text += QString("%1 %2 %3 ")
                    .arg(static_cast<int>(event.kind))
                    .arg(static_cast<int>(event.side))
                    .arg(event.value);
        text += Xgid::write(event.game) + u'\n';
    }
    text += Xgid::write(game);
    for (const Step step : state.turn().steps())
        text += QString(" %1/%2").arg(step.from.number()).arg(step.to.number());
    if (game.resignation)
        text += QString(" resigns %1").arg(static_cast<int>(*game.resignation));
    return text;
}

/// Does whatever two people and a computer might do to a match, in its turn or not.
class Meddler {
public:
    /// The computer is given only the sides in `seated`.
    Meddler(PageModel& page, unsigned seed, std::vector<Side> seated = {Side::White, Side::Red})
        : m_page(page), m_match(page.match()), m_random(seed), m_seated(std::move(seated))
    {}

    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }

    void act()
    {
        const int choice = below(100);
        if (choice < 72)
            goOn();
        else if (choice < 76)
            m_match.pressCube();
        else if (choice < 77)
            m_match.offerResignation(allMargins[below(allMargins.size())]);
        else if (choice < 78)
            m_match.decline();
        else if (choice < 79)
            m_page.setShortcut(allShortcuts[below(allShortcuts.size())], below(2) == 0);
        else if (choice < 80)
            m_match.setRealDice(!m_match.hasRealDice());
        else if (choice < 83)
            m_match.setSeat(m_seated[below(m_seated.size())], anySeat());
        else if (choice < 90)
            m_match.undoStack().takeBack();
        else if (choice < 94)
            m_match.undoStack().redo();
        else if (choice < 97)
            m_match.step(below(2) == 0 ? Direction::Backward : Direction::Forward);
        else if (choice < 99)
            m_page.setMode(static_cast<Mode>(below(3)));
        else if (below(4) == 0)
            m_match.begin({{"North", "South"}}, anyTerms(), seatsAgainst(anySeat()));
    }

private:
    Seat anySeat()
    {
        if (below(2) == 0)
            return person;
        return allLevels[below(allLevels.size())];
    }

    Terms anyTerms()
    {
        if (below(3) == 0)
            return {.hasJacoby = below(2) == 0};
        return {.length = 1 + below(7)};
    }

    // The same turn always gets the same play, as it does from the real player.
    static Decision decisionIn(const Game& game)
    {
        if (game.resignation || game.phase == Phase::Doubled)
            return {Decision::Kind::Agree};
        if (!game.roll) {
            const bool doubles = !game.whyNoDouble() && game.position.pips(game.side) % 11 == 0;
            return {doubles ? Decision::Kind::Double : Decision::Kind::Roll};
        }
        const auto plays = legalPlays(game.position, game.side, *game.roll);
        if (plays.empty())
            return {Decision::Kind::Play};
        return {Decision::Kind::Play, {plays.back().steps().begin(), plays.back().steps().end()}};
    }

    void goOn()
    {
        const Game game = m_match.game();
        const auto movable = movableStones(m_match.turn());
        if (m_match.shownEvent()) {
            m_match.showEvent(std::nullopt);
        } else if (m_match.awaiting() == Awaiting::Computer) {
            m_match.carryOut(decisionIn(game));
        } else if (const auto chore = m_match.chore()) {
            m_match.carryOut(*chore);
        } else if (game.victory) {
            m_match.nextGame();
        } else if (game.resignation || game.phase == Phase::Doubled) {
            m_match.agree();
        } else if (m_match.awaitsRoll() && m_match.hasRealDice()) {
            m_match.typeDice(QString("%1%2").arg(1 + below(6)).arg(1 + below(6))).value();
        } else if (!game.roll || movable.empty()) {
            m_match.pressDice();
        } else {
            m_match.pickUp(movable[below(movable.size())]);
            while (m_match.scene().held)
                m_match.moveTo(m_match.scene().targets[below(m_match.scene().targets.size())]);
        }
    }

    PageModel& m_page;
    MatchModel& m_match;
    std::mt19937 m_random;
    std::vector<Side> m_seated;
};

void checkTheRecordReplays(const MatchState& state)
{
    const auto audit = MatchFile::read(MatText::write(state.match()));
    VERIFY_READ(audit);
    QCOMPARE(audit->problemCount, 0);
    QCOMPARE(audit->match.game.position, state.game().position);
    QCOMPARE(audit->match.game.cube, state.game().cube);
    QCOMPARE(audit->match.game.finalScore(), state.game().finalScore());
}

// A play's steps may come back in another order.
QJsonObject withoutRecord(QJsonObject session)
{
    QJsonObject play = session["play"].toObject();
    play.remove("match");
    session["play"] = play;
    return session;
}

void checkItComesBack(PageModel& page)
{
    const QJsonObject stored = page.session().toJson();
    const JsonFields fields(stored);
    const Session session = Session::read(fields);
    QVERIFY2(!fields.error(), qPrintable(fields.error().value_or(InputError()).toString()));

    PageModel restored(fairDice(0), motion);
    restored.restore(session);
    QCOMPARE(portraitOf(restored.match().state()), portraitOf(page.match().state()));
    QCOMPARE(restored.match().seats(), page.match().seats());
    QCOMPARE(restored.mode(), page.mode());
    QCOMPARE(withoutRecord(restored.session().toJson()), withoutRecord(stored));
}

} // namespace

/// Seeded, random use of the backgammon page's models, and what has to hold all along.
class MatchFlowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 12; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void theRecordIsLegalAndComesBackAfterARestart()
    {
        QFETCH_GLOBAL(unsigned, seed);
        PageModel page(fairDice(seed), motion);
        Meddler meddler(page, seed, {Side::Red});
        int longest = 0;
        for (int action = 0; action < 500 && !QTest::currentTestFailed(); ++action) {
            meddler.act();
            QVERIFY(!page.message().headline.isEmpty());
            longest = std::max(longest, page.match().state().events().size());
            if (action % 7 == 0) {
                checkTheRecordReplays(page.match().state());
                checkItComesBack(page);
            }
        }
        QCOMPARE_GT(longest, 10);
    }

    void aMomentStaysAsItWasWhateverFollows()
    {
        QFETCH_GLOBAL(unsigned, seed);
        PageModel page(fairDice(seed), motion);
        Meddler meddler(page, seed);
        QList<std::pair<MatchState, QString>> moments;
        for (int action = 0; action < 300; ++action) {
            meddler.act();
            moments.emplaceBack(page.match().state(), portraitOf(page.match().state()));
        }
        for (const auto& [state, portrait] : std::as_const(moments))
            QCOMPARE(portraitOf(state), portrait);
    }

    void undoAndRedoRetraceTheSameMoments()
    {
        QFETCH_GLOBAL(unsigned, seed);
        PageModel page(fairDice(seed), motion);
        Meddler meddler(page, seed, {Side::Red});
        for (int action = 0; action < 300; ++action)
            meddler.act();

        MatchModel& match = page.match();
        UndoStack& stack = match.undoStack();
        stack.setIndex(stack.count());
        QStringList portraits;
        for (; stack.canUndo(); stack.undo())
            portraits << portraitOf(match.state());
        QVERIFY(!match.hasBegun());
        QCOMPARE_GT(portraits.size(), 20);
        while (stack.canRedo()) {
            stack.redo();
            QCOMPARE(portraitOf(match.state()), portraits.takeLast());
        }
    }

    void undoNeverLeavesTheComputerToPlayOn()
    {
        QFETCH_GLOBAL(unsigned, seed);
        PageModel page(fairDice(seed), motion);
        Meddler meddler(page, seed);
        MatchModel& match = page.match();
        QSignalSpy events(&match, &MatchModel::eventsChanged);
        int undos = 0;
        for (int action = 0; action < 400; ++action) {
            meddler.act();
            if (action % 9 != 0 || !match.undoStack().canUndo() || match.hasRealDice())
                continue;
            match.undoStack().takeBack();
            const bool isSameMatch = events.last().first().toBool();
            QVERIFY(!isSameMatch || match.awaiting() != Awaiting::Computer);
            ++undos;
        }
        QCOMPARE_GT(undos, 3);
    }

    void aFairRollThatIsUndoneComesAgain()
    {
        QFETCH_GLOBAL(unsigned, seed);
        PageModel page(fairDice(seed), motion);
        Meddler meddler(page, seed, {Side::Red});
        MatchModel& match = page.match();
        int rolls = 0;
        for (int action = 0; action < 400; ++action) {
            meddler.act();
            if (!match.awaitsRoll() || match.shortcuts().testFlag(Shortcut::Roll) ||
                match.seats()[match.game().side] != person)
                continue;
            const bool hadRealDice = match.hasRealDice();
            match.setRealDice(false);
            match.roll();
            const QString rolled = portraitOf(match.state());
            match.undoStack().takeBack();

            PageModel restarted(fairDice(seed + 1), motion);
            restarted.restore(page.session());
            for (MatchModel* again : {&match, &restarted.match()}) {
                again->roll();
                QCOMPARE(portraitOf(again->state()), rolled);
            }
            match.setRealDice(hadRealDice);
            ++rolls;
        }
        QCOMPARE_GT(rolls, 3);
    }
};

QTEST_GUILESS_MAIN(MatchFlowTest)
#include "MatchFlowTest.moc"
