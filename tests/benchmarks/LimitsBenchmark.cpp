#include "tests/support/Checks.h"
#include "tests/support/Program.h"

#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace parlour::test;

namespace {

// Four times the input should take about four times as long.
void measure(const char* name, const QString& command, const QByteArray& head, const QByteArray& piece)
{
    const QTemporaryDir folder;
    std::printf("%-28s", name);
    for (const int mebibytes : {4, 16, 64}) {
        writeFile(folder.filePath("input"),
                  head + piece.repeated((qsizetype{mebibytes} * 1024 * 1024 - head.size()) / piece.size()));
        QProcess process;
        process.start("time", QStringList{"-f", "%e %M", programPath("parlour-cli")} + command.split(u' ')
                                  << folder.filePath("input"));
        process.waitForFinished(-1);
        const QByteArrayList usage = process.readAllStandardError().trimmed().split('\n').last().split(' ');
        std::printf("  %6.2f s %4d MiB (%d)", usage.first().toDouble(), usage.last().toInt() / 1024,
                    process.exitCode());
    }
    std::puts("");
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    std::puts("Time, peak memory and (exit status) on inputs of 4, 16 and 64 MiB");
    const QByteArray match = "0 point match\nGame 1\nA : 0  B : 0\n";
    measure("race: one long board", "race play", ">", "-");
    measure("race: endless rolls", "race play", ">-$\nA: ", "1\n");
    measure("race: endless labels", "race play", ">-$\n", "A: 1\nB:\n");
    measure("race: one line of labels", "race play", ">-$\n", "a: b= ");
    measure("match: endless games", "backgammon audit", match,
            "Game 2\nA : 0  B : 0\n1) 31: 8/5 6/5   42: 8/4 6/4\n");
    measure("match: illegal plays", "backgammon audit", match, "11: 11:\n");
    measure("match: other lines", "backgammon audit", match, "x\n");
    measure("guide: bad lines", "rps score", "A Y\n", "?\n");
    measure("guide: only titles", "rps score", "", "a title\n");
    measure("guide: one long list", "rps score", "[", "\"A Y\",");
    measure("batch: one long line", "race play --batch", "", "[");
}
