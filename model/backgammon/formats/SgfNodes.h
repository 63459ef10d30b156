#pragma once

#include "model/common/formats/Scanner.h"

#include <QHash>

namespace parlour::backgammon {

/// A node of an SGF tree, with those of its properties that were asked for.
struct SgfNode {
    TextPlace place;
    QHash<QString, QStringList> properties = {};
    /// The tree ends with it.
    bool isLast = false;

    bool has(const QString& name) const { return properties.contains(name); }
    QString value(const QString& name) const { return properties.value(name).value(0); }
};

/// The syntax of the Smart Game Format: trees of nodes, of which the main line is followed.
class SgfNodes {
    Q_DECLARE_TR_FUNCTIONS(SgfNodes)

public:
    SgfNodes(QStringView text, QStringList wanted) : m_text(text), m_wanted(std::move(wanted)) {}

    /// Goes to the next tree, over any text around it. Returns whether there is one.
    bool findTree();
    /// The tree's next node. There is one until a node `isLast`.
    Result<SgfNode> takeNode();
    qsizetype charactersLeft() const { return m_text.rest().size(); }

private:
    Result<void> takeProperty(SgfNode& node);
    Result<QStringView> takeValue();
    Result<void> skipRestOfTree();

    Scanner m_text;
    QStringList m_wanted;
    int m_depth = 0;
};

} // namespace parlour::backgammon
