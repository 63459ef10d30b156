#include "tests/fuzz/Readers.h"

#include <QString>

#include <cstdlib>

namespace {
QString reader;
}

// libFuzzer's two entry points. A target is named fuzz-READER, and its name picks the reader.
// NOLINTBEGIN(readability-identifier-naming)

extern "C" int LLVMFuzzerInitialize(int*, char*** arguments)
{
    reader = QString::fromLocal8Bit(**arguments).section(u'-', -1);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    if (!parlour::test::readers()[reader](QByteArray(data, static_cast<qsizetype>(size))))
        std::abort();
    return 0;
}

// NOLINTEND(readability-identifier-naming)
