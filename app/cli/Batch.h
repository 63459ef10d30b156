#pragma once

#include "app/cli/Command.h"
#include "model/common/formats/TextDecoder.h"

namespace parlour::cli {

/// Answers one JSON request a line, each as soon as it has arrived.
class Batch {
    Q_DECLARE_TR_FUNCTIONS(Batch)

public:
    /// `defaults` are the options from the command line, which a request may override.
    Batch(Command command, QJsonObject defaults)
        : m_command(std::move(command)), m_defaults(std::move(defaults))
    {}

    ExitStatus run(const Source& source) const;
    /// The answer to one line.
    Result<Answer> answer(const QString& line) const;

private:
    Command m_command;
    QJsonObject m_defaults;
};

} // namespace parlour::cli
