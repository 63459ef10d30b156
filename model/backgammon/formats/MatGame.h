#pragma once

#include "model/backgammon/formats/MatColumns.h"
#include "model/common/formats/Scanner.h"

#include <QCoreApplication>

#include <variant>

namespace parlour::backgammon {

/// Gathers the lines of one game of a `.mat` file, since it takes them all to tell whose each cell is.
class MatGame {
    Q_DECLARE_TR_FUNCTIONS(MatGame)

public:
    MatGame(const ActionSink& sink, PerSide<QString> names) : m_sink(sink), m_names(std::move(names)) {}

    /// Takes note of a line of the game's heading.
    void measure(QStringView line) { m_columns.measure(line); }
    void add(Action action);
    /// Any line but a heading, a tag or a blank one.
    void take(QStringView line, qint64 number);
    /// Sends all that has been gathered.
    void flush();

private:
    using Item = std::variant<MatRow, Action>;

    void takeRemark(QStringView text, qint64 number);
    static Result<action::SetUp> readSetPos(Scanner text);
    void takeSetting(QStringView name, QStringView value, qint64 number);
    void takeComment(QStringView whose, QStringView text);
    bool takeRestOfCell(QStringView text, qint64 number);
    bool isRow(const MatRow& row) const;
    void takeProse(QStringView text, qint64 number);
    Action actionOf(const MatCell& cell, qint64 line) const;

    const ActionSink& m_sink;
    PerSide<QString> m_names;
    MatColumns m_columns;
    std::vector<Item> m_items;
    /// Text since the last row. It is a problem only if the game goes on after it.
    std::vector<Action> m_prose;
    qint64 m_lastRowLine = 0;
    bool m_isAwarded = false;
    bool m_hasSentRows = false;
};

} // namespace parlour::backgammon
