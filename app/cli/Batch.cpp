#include "app/cli/Batch.h"

#include "app/cli/Console.h"
#include "model/common/formats/LineStream.h"

namespace parlour::cli {

ExitStatus Batch::run(const Source& source) const
{
    const auto device = source.open();
    if (!device) {
        printRemark(device.error().toString());
        return ExitStatus::Fault;
    }

    ExitStatus status = ExitStatus::Done;
    LineStream lines(**device);
    for (qint64 number = 1; const auto line = lines.next(); ++number) {
        if (*line && (*line)->trimmed().isEmpty())
            continue;
        const auto result = *line ? answer(**line) : errorOf(*line);
        if (!result) {
            status = ExitStatus::Fault;
            printResult({{"error", result.error().toString()}, {"line", number}});
            continue;
        }
        for (const QString& note : result->notes)
            printRemark(tr("request in line %1: %2").arg(number).arg(note));
        printResult(result->json);
    }
    return status;
}

Result<Answer> Batch::answer(const QString& line) const
{
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(line.toUtf8(), &error);
    if (error.error != QJsonParseError::NoError)
        return refuse(
            tr("The request is not JSON: %1 at column %2.").arg(error.errorString()).arg(error.offset + 1));
    if (!document.isObject())
        return refuse(tr("The request is a list, but it has to be a JSON object."));

    QJsonObject values = document.object();
    for (auto option = m_defaults.begin(); option != m_defaults.end(); ++option) {
        if (!values.contains(option.key()))
            values.insert(option.key(), option.value());
    }
    return m_command.run(Request(values, Request::Origin::Batch));
}

} // namespace parlour::cli
