#include "app/cli/CommandLine.h"
#include "app/cli/Console.h"

int main(int argc, char* argv[])
{
    using namespace parlour::cli;

    // No QCoreApplication: there are no events here, and it warns about any locale that is not UTF-8.
    QStringList arguments;
    for (int index = 1; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    const ExitStatus status = CommandLine::run(arguments);
    if (std::ferror(stdout) != 0) {
        printRemark(CommandLine::tr("The result could not be written."));
        return static_cast<int>(ExitStatus::Fault);
    }
    return static_cast<int>(status);
}
