#pragma once

#include "model/common/formats/InputError.h"

#include <QJsonObject>

#include <memory>

namespace parlour {

/// Reads the fields of a stored JSON object strictly. A field that is missing or wrong gives a harmless value
/// and is remembered, so a reader can ask for everything and look for an error once.
class JsonFields {
    Q_DECLARE_TR_FUNCTIONS(JsonFields)

public:
    explicit JsonFields(QJsonObject object) : m_object(std::move(object)) {}

    /// The first error here or in any object within.
    const std::optional<InputError>& error() const { return *m_error; }

    bool has(const QString& key) const { return m_object.contains(key); }
    JsonFields object(const QString& key) const;
    QString text(const QString& key) const { return field(key, QJsonValue::String).toString(); }
    QStringList texts(const QString& key) const;
    bool flag(const QString& key) const { return field(key, QJsonValue::Bool).toBool(); }
    int number(const QString& key, int least, int most) const;

    /// `names` are in the order of the enumerators.
    template <typename Enum>
    Enum choice(const QString& key, const QStringList& names) const
    {
        const qsizetype index = names.indexOf(text(key));
        if (index < 0)
            fail(key, tr("It has to be one of: %1.").arg(names.join(", ")));
        return static_cast<Enum>(std::max<qsizetype>(index, 0));
    }

    /// What `read` makes of a string; none after an error.
    template <typename Read>
    auto parse(const QString& key, Read read) const
        -> std::optional<typename decltype(read(QString()))::value_type>
    {
        auto value = read(text(key));
        if (value)
            return std::move(*value);
        fail(key, value.error().toString());
        return std::nullopt;
    }

private:
    QJsonValue field(const QString& key, QJsonValue::Type type) const;
    void fail(const QString& key, const QString& cause) const;

    QJsonObject m_object;
    QString m_path;
    std::shared_ptr<std::optional<InputError>> m_error = std::make_shared<std::optional<InputError>>();
};

} // namespace parlour
