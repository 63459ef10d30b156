#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace parlour {

/// A word in a text that not every reader knows.
struct Term {
    qsizetype start;
    qsizetype length;
    QString meaning;
};

/// Finds the terms in a text, in order.
using Glossary = std::function<QList<Term>(const QString& text)>;

} // namespace parlour
