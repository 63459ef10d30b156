#pragma once

#include "model/common/formats/InputError.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>

namespace parlour::backgammon {

/// A connection to one SQLite file, on one thread. The first statement that fails is remembered and the rest
/// do nothing, so a caller can run everything and look for a fault once. Values are bound to the `?` in a
/// statement.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    struct Fault {
        QString cause;
        /// Trying again later will not help.
        bool isInTheFile = false;
    };

    explicit Database(const QString& path);
    /// Takes back a transaction that is still open.
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const std::optional<Fault>& fault() const { return m_fault; }
    void fail(const Fault& fault);

    /// Gives the key of the last row that was inserted.
    qint64 run(const QString& statement, const QVariantList& values = {});
    /// The first column of the first row; invalid if there is none.
    QVariant value(const QString& statement, const QVariantList& values = {});
    void forEach(const QString& statement, const QVariantList& values,
                 const std::function<void(const QSqlQuery&)>& take);

private:
    void note(const QSqlError& error);

    QString m_name;
    QSqlDatabase m_connection;
    std::optional<Fault> m_fault;
    qint64 m_lastKey = 0;
};

} // namespace parlour::backgammon
