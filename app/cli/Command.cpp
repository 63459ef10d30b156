#include "app/cli/Command.h"

#include "model/common/formats/TextDecoder.h"

#include <QJsonArray>
#include <QJsonDocument>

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

Result<Source> Request::file() const
{
    if (const auto given = text("file"); !given)
        return errorOf(given);
    const QString path = m_values["file"].toVariant().toString();
    if (path.isEmpty())
        return refuse(tr("The file has no name."));
    if (path != "-")
        return Source::file(path);
    if (m_origin == Origin::Batch)
        return refuse(tr("A request in a batch cannot read standard input."));
    return Source::standardInput();
}

} // namespace parlour::cli
