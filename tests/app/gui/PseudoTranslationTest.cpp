#include "tests/support/Program.h"
#include "tests/support/Window.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QProcess>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTextDocumentFragment>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace parlour;
using namespace parlour::test;

namespace {

/// `text` with no letter of the English alphabet left, but for those in placeholders.
QString disguised(QString text)
{
    const QString letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const QString disguises = "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉḞĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";
    for (const auto& match : QRegularExpression("%L?n|%L|([A-Za-z])").globalMatch(QString(text))) {
        if (match.hasCaptured(1))
            text[match.capturedStart()] = disguises[letters.indexOf(match.captured())];
    }
    return text;
}

/// Translates exactly what lupdate finds, into the same words in disguise and longer by half.
class PseudoTranslator : public QTranslator {
public:
    explicit PseudoTranslator(const QByteArray& catalogue)
    {
        QString context;
        for (QXmlStreamReader xml(catalogue); !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.isStartElement() && xml.name() == u"source")
                m_known << context + u'|' + xml.readElementText();
        }
    }

    bool isEmpty() const override { return m_known.isEmpty(); }

    QString translate(const char* context, const char* source, const char*, int) const override
    {
        const QString text = source;
        if (!m_known.contains(QString(context) + u'|' + text) ||
            text.contains(QRegularExpression("^(Ctrl|Alt)\\+")))
            return {};
        return "«" + disguised(text) + QString(" ·").repeated(text.size() / 4) + "»";
    }

private:
    QSet<QString> m_known;
};

QStringList textsOf(const Window& window)
{
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        texts << QTextDocumentFragment::fromHtml(widget->toolTip()).toPlainText() << widget->accessibleName()
              << widget->property("currentText").toString();
        if (!widget->inherits("QLineEdit"))
            texts << widget->property("text").toString();
        if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab)
                texts << tabs->tabText(tab);
        }
        if (const auto* list = qobject_cast<const QAbstractItemView*>(widget);
            list && list->model()->rowCount() > 0)
            texts << window.rowText(list->objectName(), 0).split(" | ");
    }
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        for (const QAction* action : menu->actions())
            texts << action->text();
    }
    return texts;
}

void checkScreen(const Window& window)
{
    QCoreApplication::processEvents();
    // Notation and IDs are the same in every language, and Qt translates the names of keys.
    const QRegularExpression exempt(
        R"(\b(bar|off)\b|(?<= )[A-Za-z0-9+/]{14}|\b(Ctrl|Alt)\+\w+|\((Space|Del|Home|End|Left|Right)\))");
    const QRegularExpression english("[A-Za-z]{2}");
    QStringList untranslated;
    for (const QString& text : textsOf(window)) {
        if (QString(text).remove(exempt).contains(english))
            untranslated << text;
    }
    QVERIFY2(untranslated.isEmpty(), qPrintable(untranslated.join(u'\n')));

    QVERIFY2(window.minimumSizeHint().boundedTo({1280, 720}) == window.minimumSizeHint(),
             "The window no longer fits a small screen");
    for (const QScrollArea* panel : window.findChildren<QScrollArea*>())
        QVERIFY2(!panel->isVisible() || panel->widget()->width() <= panel->viewport()->width(),
                 qPrintable(window.currentPage()->title()));
    for (const QPushButton* button : window.findChildren<QPushButton*>())
        QVERIFY2(!button->isVisible() || button->width() >= button->sizeHint().width(),
                 qPrintable(button->objectName() + button->text()));
    QTRY_COMPARE(window.clippedText(), "");
}

void checkAdvice(Window& window)
{
    const auto checkWhenShown = [&](const char* name) {
        QVERIFY2(waitUntil([&] {
                     return std::ranges::any_of(window.findChildren<QWidget*>(name), &QWidget::isVisible);
                 }),
                 name);
        checkScreen(window);
    };
    window.paste("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10");
    window.enter("typedMove", "13/9");
    checkWhenShown("remark");
    window.click("hint");
    checkWhenShown("hints");
    window.paste("1 point match\nGame 1\nA : 0   B : 0\n1) 31: 13/9   42: 8/4 6/4");
    window.click("review");
    checkWhenShown("winningChances");
    checkWhenShown("rollGrid");
    window.click("tryAgain");
    checkScreen(window);
    for (const auto& [tab, name] : {std::pair(1, "namesCard"), {2, "prChart"}, {3, "drillSituation"}}) {
        window.clickTab("studyMode", tab);
        checkWhenShown(name);
    }
    window.clickTab("backgammonMode", 1);
    window.click("newMatch");
    checkScreen(window);
    window.click("cancelMatch");
    window.paste("XGID=-b----E-C---eE---c-e----B-:0:0:1:D:0:0:0:0:10");
    window.click("hint");
    checkWhenShown("cubeTable");
    window.click("learn");
    for (; window.find("lessonCount")->isVisible(); window.click("nextLesson"))
        checkScreen(window);
}

} // namespace

class PseudoTranslationTest : public QObject {
    Q_OBJECT

private slots:
    void missesNoStringAndBreaksNoLayout_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("a small screen") << QSize(1280, 720);
        QTest::newRow("the narrowest window") << QSize(1, 720);
    }

    void missesNoStringAndBreaksNoLayout()
    {
        QFETCH(QSize, size);
        const QTemporaryDir folder;
        QProcess lupdate;
        lupdate.setWorkingDirectory(PARLOUR_SOURCE_DIR);
        lupdate.start(PARLOUR_LUPDATE,
                      {"-silent", "-I", ".", "app", "model", "views", programPath("../lesson-texts.cpp"),
                       "-ts", folder.filePath("all.ts")});
        QVERIFY(lupdate.waitForFinished());
        QCOMPARE(lupdate.readAllStandardError(), "");
        PseudoTranslator translator(readFile(folder.filePath("all.ts")));
        QVERIFY(QCoreApplication::installTranslator(&translator));

        Window window;
        window.resize(size);
        for (const auto& [page, modes] :
             {std::pair(0, "raceMode"), std::pair(1, "backgammonMode"), std::pair(2, "rpsMode")}) {
            window.clickTab("pages", page);
            for (int mode = 0; mode < window.find<QTabBar>(modes)->count(); ++mode) {
                window.clickTab(modes, mode);
                checkScreen(window);
            }
            for (const Example& example : window.currentPage()->examples()) {
                // A match brings its players' names, which are not translated.
                if (example.open && !example.title.contains(disguised("match")))
                    example.open();
                checkScreen(window);
            }
        }
        if (QTest::currentTestFailed())
            return;
        checkAdvice(window);
        window.clickTab("pages", 2);
        window.clickTab("rpsMode", 0);
        window.type("answer", "12");
        window.paste("board: >?$");
        checkScreen(window);
    }
};

QTEST_MAIN(PseudoTranslationTest)
#include "PseudoTranslationTest.moc"
