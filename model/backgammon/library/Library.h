#pragma once

#include "model/backgammon/library/Database.h"

namespace parlour::backgammon {

/// The file that holds a person's matches and drills. Any thread of any running copy may use it: each job has
/// a connection of its own, and is one transaction. The tables are described in resources/docs/files.md.
class Library {
    Q_DECLARE_TR_FUNCTIONS(Library)

public:
    static constexpr int version = 1;

    /// `report` hears of a file that was set aside, on the thread that found it.
    explicit Library(
        const QString& folder, std::function<void(const QString&)> report = [](const QString&) {})
        : m_folder(folder), m_report(std::move(report))
    {}

    QString path() const { return m_folder + "/library.sqlite"; }

    /// These give what `job(Database&)` does. It is run again on a new file if the old one has to be set
    /// aside.
    template <typename Job>
    auto read(const Job& job) const
    {
        return answer("BEGIN", job);
    }
    template <typename Job>
    auto write(const Job& job) const
    {
        return answer("BEGIN IMMEDIATE", job);
    }

private:
    using Work = std::function<void(Database&)>;

    template <typename Job>
    auto answer(const char* begin, const Job& job) const -> Result<std::invoke_result_t<Job, Database&>>
    {
        if constexpr (std::is_void_v<std::invoke_result_t<Job, Database&>>) {
            return transact(begin, job);
        } else {
            std::invoke_result_t<Job, Database&> value{};
            if (const auto done = transact(begin, [&](Database& database) { value = job(database); }); !done)
                return errorOf(done);
            return value;
        }
    }

    Result<void> transact(const char* begin, const Work& work) const;
    std::optional<Database::Fault> attempt(const char* begin, const Work& work) const;
    static void prepare(Database& database);

    QString m_folder;
    std::function<void(const QString&)> m_report;
};

} // namespace parlour::backgammon
