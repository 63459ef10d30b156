#include "views/race/TurnList.h"

#include "views/common/CellDelegate.h"
#include "views/race/KidPainter.h"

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

TurnList::TurnList(const RaceModel& race, TurnListModel& turns) : RowList("turns", &turns)
{
    setAccessibleName(tr("Turns"));
    setItemDelegate(new TurnDelegate(this));
    setPlaceholder(tr("The turns appear here."));
    connect(&race, &RaceModel::shownChanged, this, [this](int shown) { follow(shown - 1); });
    follow(race.shown() - 1);
}

} // namespace parlour::race
