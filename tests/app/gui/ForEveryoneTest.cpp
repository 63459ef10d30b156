#include "tests/support/BoardHand.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QToolTip>

using namespace parlour;
using namespace parlour::test;

class ForEveryoneTest : public QObject {
    Q_OBJECT

private slots:
    void stonesMoveAndAreSetUpByKeysAlone()
    {
        Window window;
        const BoardHand hand(window);
        hand.view().setFocus();
        const QImage unfocused = hand.view().grab().toImage();
        window.press(Qt::Key_Space);
        QVERIFY(hand.view().grab().toImage() != unfocused);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space})
            window.press(key);
        VERIFY_CONTAINS(window.text("verdict"), "13/10 is valid");

        window.clickTab("backgammonMode", 3);
        hand.view().setFocus();
        for (const Qt::Key key : {Qt::Key_Backspace, Qt::Key_Right, Qt::Key_Space})
            window.press(key);
        QCOMPARE(hand.stones(10), 0);
        QCOMPARE(hand.stones(9), 1);
    }

    void everyControlIsReachedByTabAndHasAName()
    {
        Window window;
        for (const auto& [page, modes] :
             {std::pair(0, "raceMode"), std::pair(1, "backgammonMode"), std::pair(2, "rpsMode")}) {
            window.clickTab("pages", page);
            for (int mode = 0; mode < window.find<QTabBar>(modes)->count(); ++mode) {
                window.clickTab(modes, mode);
                QSet<QWidget*> reached;
                for (int press = 0; press < 60; ++press) {
                    window.press(Qt::Key_Tab);
                    reached << QApplication::focusWidget();
                }
                for (QAbstractButton* button : window.findChildren<QAbstractButton*>())
                    QVERIFY2(!button->isVisible() || !button->isEnabled() || reached.contains(button),
                             qPrintable(button->objectName()));
                for (QWidget* widget : std::as_const(reached))
                    QVERIFY2(
                        !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                        qPrintable(widget->objectName()));
            }
        }
    }

    void animationCanBeTurnedOff()
    {
        Window window(Motion{});
        const BoardHand hand(window);
        window.chooseFromMenu("Animation");
        hand.move(13, 9);
        QVERIFY(!hand.view().flyingStone());
    }

    void f1OpensTheManualAtThePage()
    {
        Window window;
        window.clickTab("pages", 1);
        window.press(Qt::Key_F1);
        QVERIFY(window.find<QTextBrowser>("manual")->toPlainText().startsWith("Backgammon"));
    }

    void theManualIsWholeAndItsLinksLeadSomewhere()
    {
        const QRegularExpression link("\\]\\(([^)]+)\\)");
        const QStringList pages = QDir(":/docs").entryList({"*.md"});
        QVERIFY(pages.size() >= 6);
        for (const QString& page : pages) {
            const QString text = readFile(":/docs/" + page);
            for (const auto& match : link.globalMatch(text))
                QVERIFY2(QFile::exists(":/docs/" + match.captured(1)),
                         qPrintable(page + ": " + match.captured(1)));
            // Something that looks like a tag would swallow the rest of the page.
            QTextDocument document;
            document.setMarkdown(text);
            const QString lastWord = text.trimmed().remove(link).section(QRegularExpression("\\W+"), -1, -1,
                                                                         QString::SectionSkipEmpty);
            VERIFY_CONTAINS(document.toPlainText().right(80), lastWord);
        }
    }

    void namesFromFilesStayPlainText()
    {
        Window window;
        window.paste("1 point match\nGame 1\n<h1>Big</h1> : 0   B : 0\n1) 65: 24/13");
        window.clickRow("events", 1);
        VERIFY_CONTAINS(window.text("verdict"), "<h1>Big</h1> rolls");
        for (const QLabel* label : window.findChildren<QLabel*>())
            QVERIFY(label->textFormat() == Qt::PlainText);

        const auto* list = window.find<QAbstractItemView>("events");
        QHelpEvent hover(QEvent::ToolTip, list->visualRect(list->currentIndex()).center(), {});
        QApplication::sendEvent(list->viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text(), "&lt;h1&gt;Big");
        QToolTip::hideText();
    }
};

QTEST_MAIN(ForEveryoneTest)
#include "ForEveryoneTest.moc"
