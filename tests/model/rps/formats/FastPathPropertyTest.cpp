#include "model/rps/formats/GuideScan.h"

#include <QTest>

#include <hwy/targets.h>
#include <rapidcheck.h>

#include <random>

using namespace parlour;
using namespace parlour::rps;

namespace {

// Long plain runs, with faults of one byte or of a whole line anywhere, and some of them at the edges of
// blocks.
QByteArray anyGuide(unsigned seed, qsizetype size)
{
    std::mt19937 random(seed);
    const QByteArrayList oddLines{"a y\n", "\n",   "D X\n", "A W\r\n", "B,Z\r", "A Y ", "[\"A X\",\"C Q\"]\n",
                                  "C [\n", "@ X\n"};
    QByteArray bytes = random() % 4 == 0 ? "\xef\xbb\xbfTitle\n" : "";
    while (bytes.size() < size) {
        const char* end = random() % 2 == 0 ? "\n" : "\r\n";
        for (auto lines = random() % (random() % 2 == 0 ? 5 : 700); lines > 0; --lines)
            bytes.append(static_cast<char>('A' + random() % 3))
                .append(' ')
                .append(static_cast<char>('X' + random() % 3))
                .append(end);
        if (random() % 2 == 0)
            bytes += oddLines[static_cast<qsizetype>(random() % oddLines.size())];
        else if (bytes.size() > 1000)
            bytes[bytes.size() - 1 - static_cast<qsizetype>(random() % 300)] ^=
                static_cast<char>(1 << random() % 8);
    }
    for (qsizetype edge = GuideScan::blockSize; edge + 8 < bytes.size(); edge += GuideScan::blockSize)
        bytes[edge - 8 + static_cast<qsizetype>(random() % 16)] = "\r\n?A"[random() % 4];
    return bytes;
}

// A parser with a listener never takes the fast path.
GuideParser readTolerantly(const QByteArray& bytes)
{
    const TextDecoder decoder = TextDecoder::forHead(bytes);
    GuideParser parser(decoder, {decoder.byteOrderMarkSize()}, [](Round, qint64) {});
    parser.feed(QByteArrayView(bytes).sliced(decoder.byteOrderMarkSize()), GuideParser::More::No).value();
    return parser;
}

} // namespace

/// The fast path and the tolerant reader agree on the totals and on every problem, on every instruction set
/// here.
class FastPathPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<qint64>("target");
        for (const auto target : hwy::SupportedAndGeneratedTargets())
            QTest::newRow(hwy::TargetName(target)) << qint64{target};
    }

    void init()
    {
        QFETCH_GLOBAL(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }

    void agreeWhereverBuffersEnd()
    {
        QVERIFY(rc::check([](unsigned seed) {
            const QByteArray bytes = anyGuide(seed, 12'000);
            const TextDecoder decoder = TextDecoder::forHead(bytes);
            GuideParser fast(decoder, {decoder.byteOrderMarkSize()});
            std::mt19937 random(seed);
            for (qsizetype end = 3; fast.bookmark().offset < bytes.size();) {
                end = std::min(bytes.size(), end + static_cast<qsizetype>(random() % 1500));
                // A copy of exactly this size, so that a sanitizer sees any read past its end.
                const std::vector<char> piece(bytes.begin() + fast.bookmark().offset, bytes.begin() + end);
                fast.feed(piece, end < bytes.size() ? GuideParser::More::Yes : GuideParser::More::No).value();
            }
            const GuideParser tolerant = readTolerantly(bytes);
            RC_ASSERT(fast.bookmark() == tolerant.bookmark());
            RC_ASSERT(fast.findings() == tolerant.findings());
        }));
    }

    void agreeAcrossBlocksAndThreads()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const QByteArray title =
                seed == 11 ? QByteArray("a long title\n").repeated(30'000) : QByteArray();
            const QByteArray bytes = title + anyGuide(seed, 400'000);
            const GuideScan scan =
                GuideScan::of(Source::memory({}, bytes), {}, 1 + static_cast<int>(seed % 4)).value();
            const GuideParser tolerant = readTolerantly(bytes);
            QVERIFY(scan.bookmarks.back() == tolerant.bookmark());
            QVERIFY(scan.findings == tolerant.findings());
        }
    }
};

QTEST_GUILESS_MAIN(FastPathPropertyTest)
#include "FastPathPropertyTest.moc"
