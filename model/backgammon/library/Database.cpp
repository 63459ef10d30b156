#include "model/backgammon/library/Database.h"

#include <QSqlError>
#include <QUuid>

namespace parlour::backgammon {

Database::Database(const QString& path)
    : m_name(QUuid::createUuid().toString()), m_connection(QSqlDatabase::addDatabase("QSQLITE", m_name))
{
    m_connection.setDatabaseName(path);
    // Another running copy holds the file for a moment at a time.
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=20000");
    if (!m_connection.isValid())
        fail({tr("Qt’s driver for SQLite is not installed.")});
    else if (!m_connection.open())
        note(m_connection.lastError());
}

Database::~Database()
{
    m_connection = {};
    QSqlDatabase::removeDatabase(m_name);
}

void Database::fail(const Fault& fault)
{
    if (!m_fault)
        m_fault = fault;
}

void Database::note(const QSqlError& error)
{
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    // The higher bits of a code only refine it.
    const int code = error.nativeErrorCode().toInt() % 256;
    if (error.isValid())
        fail({tr("SQLite says: %1.").arg(error.databaseText()), code == corrupt || code == notADatabase});
}

void Database::forEach(const QString& statement, const QVariantList& values,
                       const std::function<void(const QSqlQuery&)>& take)
{
    if (m_fault)
        return;
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (query.prepare(statement)) {
        for (const QVariant& value : values) {
            // Qt would store a string that was never set as NULL.
            const bool isBlank = value.typeId() == QMetaType::QString && value.toString().isEmpty();
            query.addBindValue(isBlank ? QVariant("") : value);
        }
        for (query.exec(); query.isActive() && query.isSelect() && query.next();)
            take(query);
    }
    note(query.lastError());
    m_lastKey = m_fault ? 0 : query.lastInsertId().toLongLong();
}

qint64 Database::run(const QString& statement, const QVariantList& values)
{
    forEach(statement, values, [](const QSqlQuery&) {});
    return m_lastKey;
}

QVariant Database::value(const QString& statement, const QVariantList& values)
{
    QVariant first;
    forEach(statement, values, [&first](const QSqlQuery& row) {
        if (!first.isValid())
            first = row.value(0);
    });
    return first;
}

} // namespace parlour::backgammon
