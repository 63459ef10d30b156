#pragma once

#include "model/backgammon/library/Progress.h"
#include "model/common/ListModel.h"

namespace parlour::backgammon {

/// Where the equity goes: by kind of position, or by idea.
class ShareListModel : public ListModel<Progress::Share> {
    Q_OBJECT

public:
    /// Only kinds have decisions and a PR.
    enum Column { NameColumn, CostColumn, MistakesColumn, DecisionsColumn, PrColumn };
    enum class Of : std::uint8_t { Genres, Ideas };

    explicit ShareListModel(Of of, QObject* parent = nullptr)
        : ListModel(of == Of::Genres ? PrColumn + 1 : DecisionsColumn, parent), m_of(of)
    {}

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Empty for all topics.
    static QString name(const Topic& topic);

protected:
    QVariant cell(const Progress::Share& share, int column, int role) const override;

private:
    Of m_of;
};

} // namespace parlour::backgammon
