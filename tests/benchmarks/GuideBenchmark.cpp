#include "tests/benchmarks/Timing.h"
#include "tests/support/Program.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryFile>

#include <cstdio>
#include <random>

using namespace parlour::test;

namespace {

void writeGuide(QIODevice& file, int millions, const char* lineEnd)
{
    std::mt19937 random(1);
    QByteArray million;
    for (int round = 0; round < 1'000'000; ++round)
        million.append(static_cast<char>('A' + random() % 3))
            .append(' ')
            .append(static_cast<char>('X' + random() % 3))
            .append(lineEnd);
    for (int count = 0; count < millions; ++count)
        file.write(million);
}

double milliseconds(const QString& program, const QStringList& arguments)
{
    return 1e3 * medianSeconds(21, [&] {
               QProcess process;
               process.start(program, arguments);
               if (!process.waitForFinished() || process.exitCode() != 0)
                   qFatal("%s failed", qPrintable(program));
           });
}

// GNU time reports it, where that is installed.
QByteArray peakMemory(const QStringList& command)
{
    QProcess process;
    process.start("time", QStringList{"-f", "%M"} + command);
    return process.waitForFinished()
               ? QByteArray::number(process.readAllStandardError().trimmed().toDouble() / 1024, 'f', 1) +
                     " MB"
               : "unknown";
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    std::puts(
        "Whole commands, cache warm, median of 21\n      rounds  ends      wc -l  rps score  ratio  memory");
    for (const int millions : {10, 100}) {
        for (const char* lineEnd : {"\n", "\r\n"}) {
            QTemporaryFile file;
            if (!file.open())
                return 1;
            writeGuide(file, millions, lineEnd);
            file.flush();
            const QStringList score{programPath("parlour-cli"), "rps", "score", file.fileName()};
            const double peer = milliseconds("wc", {"-l", file.fileName()});
            const double own = milliseconds(score.first(), score.sliced(1));
            std::printf("%4d million  %-4s %7.1f ms %7.1f ms   %.2f  %s\n", millions,
                        lineEnd[1] == 0 ? "LF" : "CRLF", peer, own, own / peer, peakMemory(score).data());
        }
    }
}
