#include "app/gui/Language.h"
#include "app/gui/MainWindow.h"
#include "model/common/formats/StateFolder.h"
#include "views/common/Style.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

namespace {

// These answers need no display, and QApplication would insist on one.
bool onlyAsks(int argc, char** argv)
{
    const QByteArrayList questions{"-h", "--help", "--help-all", "-v", "--version"};
    return std::any_of(argv + 1, argv + argc,
                       [&](const char* argument) { return questions.contains(argument); });
}

/// The file to open, if any. Exits after --help, --version or a mistake.
QString parseArguments()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("main", "Three small games that always say why."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "file", QCoreApplication::translate("main", "A file of any of the games, told by its content."),
        "[FILE]");
    parser.process(QCoreApplication::arguments());
    return parser.positionalArguments().value(0);
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName("parlour");
    QCoreApplication::setApplicationVersion(PARLOUR_VERSION);
    if (onlyAsks(argc, argv)) {
        const QCoreApplication application(argc, argv);
        parseArguments();
        return 0;
    }

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Parlour");
    QApplication::setStyle(new parlour::Style);
    const QString file = parseArguments();

    QApplication::setDesktopFileName("app.parlour.Parlour");
    parlour::gui::installTranslations(
        QLocale().uiLanguages(), QStandardPaths::locateAll(QStandardPaths::AppDataLocation, "translations",
                                                           QStandardPaths::LocateDirectory));

    parlour::gui::MainWindow window(
        parlour::usualStateFolder(), {}, parlour::fairDice(),
        QStandardPaths::findExecutable("parlour-sound",
                                       {QApplication::applicationDirPath() + "/../libexec/parlour"}));
    if (!file.isEmpty())
        window.openAtStart(file);
    window.show();
    return QApplication::exec();
}
