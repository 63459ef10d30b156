#pragma once

#include "model/backgammon/record/Match.h"

#include <QByteArrayList>

namespace parlour::test {

/// Makes eXtreme Gammon's files from the description of their format, with just the fields that Parlour
/// reads.
struct XgWriter {
    explicit XgWriter(const backgammon::Match& match);

    /// Sets a field of four bytes in a record.
    void set(qsizetype record, qsizetype offset, qint32 value);
    void setBoard(qsizetype record, qsizetype offset, const backgammon::Position& position,
                  backgammon::Side viewer);
    /// The file. Its index may be made to claim another size for the records.
    QByteArray packed(std::optional<qint32> claimedSize = std::nullopt) const;

    QByteArrayList records;
    /// Each is an RTF document.
    QByteArrayList comments;

private:
    qsizetype add(char kind);
    void addTurn(const backgammon::Event& event, const backgammon::Event* answer);
};

} // namespace parlour::test
