#include "model/common/formats/LineStream.h"
#include "model/common/formats/Source.h"
#include "tests/support/Checks.h"

#include <QBuffer>

using namespace parlour;
using namespace parlour::test;

namespace {

QStringList streamed(QByteArray bytes)
{
    QBuffer device(&bytes);
    device.open(QIODevice::ReadOnly);
    QStringList lines;
    for (LineStream stream(device); const auto line = stream.next();)
        lines << line->value_or("refused");
    return lines;
}

} // namespace

class TextDecoderTest : public QObject {
    Q_OBJECT

private slots:
    void decodes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "Zoë €\nA Y\n";
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("with a mark") << "\xef\xbb\xbf" + text.toUtf8();
        QTest::newRow("CRLF") << text.toUtf8().replace("\n", "\r\n");
        QTest::newRow("CR") << text.toUtf8().replace("\n", "\r");
        QTest::newRow("Windows-1252") << QByteArray("Zo\xeb \x80\nA Y\n");
        QTest::newRow("no-break blanks") << QString("Zoë\u00a0€\nA\u202fY\n").toUtf8();
        QTest::newRow("PowerShell") << "\xff\xfe" + utf16("Zoë €\r\nA Y\r\n");
        QTest::newRow("big-endian") << "\xfe\xff" + utf16(text, QSysInfo::BigEndian);
        QTest::newRow("UTF-16 without a mark") << utf16(text);
    }

    void decodes()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(TextDecoder::decodeAll(bytes).value_or("refused"), "Zoë €\nA Y\n");
        QCOMPARE(streamed(bytes), QStringList({"Zoë €", "A Y"}));
    }

    void readsWhatLetterFrequenciesWouldMisjudge_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::newRow("one accent") << QByteArray(R"({"file":"café.mat"})") << R"({"file":"café.mat"})";
        QTest::newRow("only digits") << QByteArray("[\x96"
                                                   "2,0,\x96"
                                                   "5]")
                                     << "[–2,0,–5]";
        QTest::newRow("a short title") << QByteArray("Zo\xeb\n>--X-$\n1,2") << "Zoë\n>--X-$\n1,2";
        QTest::newRow("two files joined") << QByteArray("Zo\xeb : 0\nSøren : 0") << "Zoë : 0\nSøren : 0";
        QTest::newRow("one round in UTF-16") << utf16("A Y") << "A Y";
        QTest::newRow("the same, big-endian") << utf16("A Y", QSysInfo::BigEndian) << "A Y";
        QTest::newRow("a blank line first") << utf16("\n{}") << "\n{}";
        QTest::newRow("a late accent") << QByteArray(5000, '\n') + "é" << QString(5000, u'\n') + "é";
    }

    void readsWhatLetterFrequenciesWouldMisjudge()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, text);
        QCOMPARE(TextDecoder::decodeAll(bytes).value_or("refused"), text);
        QCOMPARE(streamed(bytes), text.split(u'\n'));
    }

    void namesWhatIsNoText_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << QByteArray() << "empty";
        QTest::newRow("blanks") << QByteArray("\xef\xbb\xbf \r\n") << "empty";
        QTest::newRow("PNG") << QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", 18) << "not text";
        QTest::newRow("zeros") << QByteArray(100, '\0') << "not text";
        QTest::newRow("HTML") << QByteArray("\n<!DOCTYPE html>\n<html>") << "web page";
    }

    void namesWhatIsNoText()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorText(TextDecoder::decodeAll(bytes)), cause);
    }

    void aSourceNamesItsFault()
    {
        QCOMPARE(errorText(Source::file("nowhere.txt").text()), "nowhere.txt: There is no such file.");
        VERIFY_CONTAINS(errorText(Source::file(PARLOUR_SOURCE_DIR).text()), "folder");
        VERIFY_CONTAINS(errorText(Source::memory("big", QByteArray(Source::maxHeldSize + 1, 'a')).text()),
                        "16 MiB");
    }
};

QTEST_GUILESS_MAIN(TextDecoderTest)
#include "TextDecoderTest.moc"
