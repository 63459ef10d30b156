#include "app/cli/Command.h"

#include "model/common/formats/Scanner.h"
#include "model/common/formats/TextDecoder.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace parlour::cli {

Result<QString> Request::text(const QString& key) const
{
    const QJsonValue value = m_values[key];
    if (!has(key))
        return refuse(m_origin == Origin::Batch ? tr("The request has no “%1”.").arg(key)
                                                : tr("The %1 is missing. Try --help.").arg(key.toUpper()));
    if (value.isArray())
        return QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact));
    if (value.isString() || value.isDouble())
        return TextDecoder::withPlainBlanks(value.toVariant().toString());
    return refuse(tr("“%1” has to be a string, a number or a list.").arg(key));
}

bool Request::namesFile(const QString& key) const
{
    static const QRegularExpression fileName(R"(\A[^\n=:]*\.(?:txt|sgf|xgp?|mat|gam|pos|bgf)\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString value = m_values[key].toString();
    return value == "-" || value.contains(fileName) || (!value.isEmpty() && QFileInfo::exists(value));
}

Result<std::optional<int>> Request::number(const QString& key, int least, int most) const
{
    if (!has(key))
        return std::nullopt;
    return parse(key, [=](QStringView text) -> Result<std::optional<int>> {
        bool isNumber = false;
        if (const int number = text.toInt(&isNumber); isNumber && number >= least && number <= most)
            return number;
        return refuse(tr("Found %1, but expected a number from %2 to %3.")
                          .arg(Scanner::quote(text), QString::number(least), QString::number(most)));
    });
}

Result<std::optional<int>> Request::choice(const QString& key) const
{
    if (!has(key))
        return std::nullopt;
    return parse(key, [](QStringView text) -> Result<std::optional<int>> {
        if (const int number = text.toInt(); number > 0)
            return number - 1;
        return refuse(tr("Found %1, but expected a number from 1 on.").arg(Scanner::quote(text)));
    });
}

Result<Source> Request::file(const QString& key) const
{
    if (const auto given = text(key); !given)
        return errorOf(given);
    const QString path = m_values[key].toVariant().toString();
    if (path.isEmpty())
        return refuse(tr("The file has no name."));
    if (path != "-")
        return Source::file(path);
    if (m_origin == Origin::Batch)
        return refuse(tr("A request in a batch cannot read standard input."));
    return Source::standardInput();
}

Result<QStringList> Request::paths(const QString& key) const
{
    if (const auto given = text(key); !given)
        return errorOf(given);
    QStringList list = m_values[key].toVariant().toStringList();
    if (list.isEmpty() || list.contains(QString()))
        return refuse(tr("“%1” has to be the name of a file or a folder, or a list of them.").arg(key));
    return list;
}

} // namespace parlour::cli
