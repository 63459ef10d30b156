#include "views/race/TurnList.h"

#include "views/common/CellDelegate.h"
#include "views/race/board/KidPainter.h"

namespace parlour::race {
namespace {

class TurnDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

protected:
    QColor textColour(const QPalette& palette, const QModelIndex& index) const override
    {
        const QVariant colour = index.data(TurnListModel::colourRole);
        return colour.isValid() ? inkOf(colour.value<Colour>(), palette)
                                : CellDelegate::textColour(palette, index);
    }
};

} // namespace

TurnList::TurnList(const RaceModel& race) : RowList("turns", new TurnListModel(race))
{
    model()->setParent(this);
    setAccessibleName(tr("Turns"));
    setItemDelegate(new TurnDelegate(this));
    setPlaceholder(tr("The turns appear here."));
    const auto followPlayhead = [this, &race] { follow(race.playhead().seen() - 1); };
    connect(&race.playhead(), &Playhead::moved, this, followPlayhead);
    followPlayhead();
}

} // namespace parlour::race
