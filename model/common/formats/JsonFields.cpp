#include "model/common/formats/JsonFields.h"

#include <QJsonArray>

namespace parlour {

JsonFields JsonFields::object(const QString& key) const
{
    JsonFields inner = *this;
    inner.m_object = field(key, QJsonValue::Object).toObject();
    inner.m_path += key + u'.';
    return inner;
}

QStringList JsonFields::texts(const QString& key) const
{
    QStringList strings;
    for (const auto& value : field(key, QJsonValue::Array).toArray()) {
        if (!value.isString())
            fail(key, tr("It has to hold only strings."));
        strings << value.toString();
    }
    return strings;
}

int JsonFields::number(const QString& key, int least, int most) const
{
    const qint64 value = field(key, QJsonValue::Double).toInteger(qint64{least} - 1);
    if (value >= least && value <= most)
        return static_cast<int>(value);
    fail(key, tr("It has to be a whole number from %1 to %2.").arg(least).arg(most));
    return least;
}

QJsonValue JsonFields::field(const QString& key, QJsonValue::Type type) const
{
    QJsonValue value = m_object[key];
    if (value.type() != type)
        fail(key, value.isUndefined() ? tr("It is missing.") : tr("It is the wrong kind of value."));
    return value;
}

void JsonFields::fail(const QString& key, const QString& cause) const
{
    if (!*m_error)
        *m_error = InputError(tr("%1: %2").arg(m_path + key, cause));
}

} // namespace parlour
