#include "model/backgammon/Lesson.h"

#include "model/backgammon/analysis/Finding.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "tests/support/BoardHand.h"
#include "tests/support/Checks.h"
#include "tests/support/Window.h"

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

/// Learn to play.
class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void theLessonsAreTakenWithTheMouse()
    {
        const QList<QList<std::pair<int, int>>> solutions{{{13, 7}},
                                                          {{13, 8}, {13, 11}},
                                                          {{13, 10}, {13, 10}, {6, 3}, {6, 3}},
                                                          {{24, 13}},
                                                          {{8, 5}, {6, 5}},
                                                          {{13, 9}, {13, 11}},
                                                          {{BoardHand::bar, 22}, {13, 7}},
                                                          {{11, 6}, {10, 8}},
                                                          {{11, 6}, {8, 6}},
                                                          {{5, BoardHand::off}, {3, BoardHand::off}}};
        Window window;
        const BoardHand hand(window);
        QVERIFY(hand.scene().showsWay);
        window.click("learn");
        const auto goOn = [&] {
            VERIFY_CONTAINS(window.text("verdict"), "Well done!");
            window.click("nextLesson");
        };
        for (const auto& moves : solutions) {
            for (const auto& [from, to] : moves) {
                QVERIFY(!window.text("verdict").contains("Well done!"));
                hand.move(from, to);
            }
            goOn();
        }
        hand.clickCube();
        goOn();
        window.click("answerTake");
        goOn();
        VERIFY_CONTAINS(window.text("redPlayer"), "computer");
    }

    void aLessonKeepsToTheRulesAndToItsTaskAndIsRemembered()
    {
        const QTemporaryDir folder;
        {
            Window window(Window::still, fairDice(1), folder.path());
            const BoardHand hand(window);
            window.click("learn");
            for (int skipped = 0; skipped < 3; ++skipped)
                window.click("nextLesson");
            hand.move(24, 19);
            VERIFY_CONTAINS(window.text("verdict"), "Red holds point 19");
            hand.move(13, 2);
            VERIFY_CONTAINS(window.text("verdict"), "it is not the task");
            window.click("lessonAgain");
            QCOMPARE(hand.position(), Position::start());
        }
        const Window window(Window::still, fairDice(1), folder.path());
        QCOMPARE(window.text("lessonTitle"), "Blocked points");
    }

    void theLessonsOnTheCubeTeachWhatTheAdviserWouldDo()
    {
        int asked = 0;
        for (const Lesson& lesson : Lesson::shipped()) {
            if (lesson.game.roll)
                continue;
            const CubeDeed any = lesson.game.phase == Phase::Doubled ? CubeDeed::Taken : CubeDeed::Kept;
            const Finding finding = Examiner(shippedWeights()).examine({lesson.game, any}).value();
            QVERIFY2(lesson.isMetBy(std::get<CubeFinding>(finding).critique.best()),
                     qPrintable(lesson.title));
            ++asked;
        }
        QCOMPARE(asked, 2);
    }

    void theFiguresInTheLessonsAreThoseOfTheirPositions()
    {
        const auto lessons = Lesson::shipped();
        const Lesson& race = lessons.at(10);
        VERIFY_CONTAINS(race.task, QString("%1 pips to go, and Red %2")
                                       .arg(race.game.position.pips(Side::White))
                                       .arg(race.game.position.pips(Side::Red)));
        const Lesson& lastRoll = lessons.at(11);
        VERIFY_CONTAINS(lastRoll.task,
                        QString("misses with %1 of 36")
                            .arg(36 - Shape(lastRoll.game.position, Side::Red).throwsThatFinish()));
    }
};

QTEST_MAIN(LessonTest)
#include "LessonTest.moc"
